export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/**
 * Prose is HTML with holes. A string is finished, escaped HTML, and may leave tags open for a later string to close;
 * the other nodes stand for what depends on the site, the locale or the theme.
 */
export type ProseNode = string | ProseLink | ProseImage | ProseEmbed | ProseValue | ProseBlock;

/** Text that may stand in an attribute: a target's URL, or a string of the interface. */
export type ProseValue =
  { type: 'url'; target: number } | { type: 'string'; key: 'prose.footnotes' | 'prose.backToText' };

export interface ProseLink {
  type: 'link';
  /** An index into `targets`. */
  target: number;
  /** The other attributes as escaped HTML, each with a space before it. */
  attributes: string;
  children: ProseNode[];
}

export interface ProseImage {
  type: 'image';
  target: number;
  attributes: string;
  /** Whether the author gave a width or height. */
  sized: boolean;
}

export interface ProseEmbed {
  type: 'embed';
  /** An index into the page's `embeds`. */
  index: number;
}

export type AdmonitionKind =
  'note' | 'tip' | 'info' | 'warning' | 'danger' | 'caution' | 'important' | 'success' | 'secondary';

export interface CodeBlock {
  type: 'code';
  language: string;
  title?: string;
  /** Escaped HTML with Prism's `token` spans. With `lines`, each line is a `<span class="line">`, or `line marked`. */
  html: string;
  lines?: boolean;
  /** Number the lines from this one. */
  firstLine?: number;
  /** Set on a Mermaid diagram: the link to the code that draws it, and the height of its frame, from 1 to 6. */
  diagram?: { target: number; size: number };
}

export interface Tab {
  value: string;
  label: string;
  className?: string;
  children: ProseNode[];
}

export type ProseBlock =
  | CodeBlock
  | { type: 'heading'; level: number; id: string; text: string; children: ProseNode[] }
  | {
      type: 'admonition';
      kind: AdmonitionKind;
      title?: ProseNode[];
      id?: string;
      className?: string;
      children: ProseNode[];
    }
  | { type: 'tabs'; tabs: Tab[]; selected: string; groupId?: string; queryString?: string; className?: string }
  | { type: 'table'; children: ProseNode[] }
  | { type: 'toc'; headings: Heading[] }
  | { type: 'island'; name: string; props: Record<string, Json>; children: ProseNode[] };

export type { ComponentSite } from '../../shared/component-site.ts';

export interface Heading {
  level: number;
  id: string;
  /** Escaped inline HTML, without links. */
  html: string;
}

/** Where a link or image leads. With no `url`, a link is shown as plain text. */
export interface Target {
  url?: string;
  /** `external` and `asset` links open in a new tab and are not routed by script. */
  kind: 'page' | 'asset' | 'external';
  width?: number;
  height?: number;
}

/** Prose with its links resolved. */
export interface RichText {
  nodes: ProseNode[];
  targets: Target[];
}
