import type { ParseContext } from '../source.ts';
import { type AdmonitionBlock, admonition, admonitionKinds, admonitionView } from './admonition.ts';
import { docCardList } from './cards.ts';
import { type CodeBlock, codeView } from './code.ts';
import { codeBlock } from './code-block.ts';
import { type ComponentBlock, componentView, type IslandBlock, islandView } from './component.ts';
import { details } from './details.ts';
import { type EmbedBlock, embedComponent, embedDirective, embedNames, embedView } from './embed.ts';
import { type FragmentBlock, fragmentView } from './fragment.ts';
import { type HeadingBlock, headingView } from './heading.ts';
import { idealImage, themedImage } from './image.ts';
import { grid, hero, linkCard, steps } from './landing.ts';
import { link } from './link.ts';
import { only } from './only.ts';
import { type TabBlock, type TabsBlock, tabItem, tabs, tabsView, tabView } from './tabs.ts';
import { type TocBlock, tocInline, tocView } from './toc.ts';
import { type TruncateBlock, truncate, truncateView } from './truncate.ts';
import type { BlockView, Handler } from './types.ts';

// The tables of all that a guide may hold beyond Markdown. The scan takes its names from them too.

/** `:::name[Label]{attributes}` … `:::` */
export const containerDirectives: ReadonlyMap<string, Handler> = new Map([
  ...admonitionKinds.map((kind): [string, Handler] => [kind, admonition]),
  ['only', only],
]);

/** `::name{attributes}` */
export const leafDirectives: ReadonlyMap<string, Handler> = new Map([
  ...embedNames.map((name) => [name, embedDirective] as const),
  ['truncate', truncate],
]);

export interface BuiltIn {
  handler: Handler;
  /** The module that Docusaurus has it in, if that is not `@theme/<name>`. */
  from?: string;
  /** For a name that prose uses too: in a `.md` file it counts only when it is imported. */
  needsImport?: boolean;
  /** What stands between its tags, if not blocks of Markdown. */
  holds?: 'text' | 'code';
  /** The code of an attribute that is no data, but that the handler knows. */
  understands?: RegExp;
}

/** `<Name attributes>` in a guide. */
const guideComponents = new Map<string, BuiltIn>([
  ['Admonition', { handler: admonition }],
  ['ApiDocMdx', { handler: embedComponent('reference') }],
  ['ApiOperation', { handler: embedComponent('operation') }],
  ['ApiSchema', { handler: embedComponent('schema') }],
  ['CodeBlock', { handler: codeBlock, needsImport: true, holds: 'code' }],
  ['Details', { handler: details, needsImport: true }],
  ['DocCardList', docCardList],
  ['Grid', { handler: grid }],
  ['Hero', { handler: hero }],
  ['Image', { handler: idealImage, from: '@theme/IdealImage', needsImport: true, holds: 'text' }],
  ['Link', { handler: link, from: '@docusaurus/Link', needsImport: true, holds: 'text' }],
  ['LinkCard', { handler: linkCard }],
  ['Steps', { handler: steps }],
  ['Redoc', { handler: embedComponent('reference'), needsImport: true }],
  ['TabItem', { handler: tabItem }],
  ['Tabs', { handler: tabs }],
  ['ThemedImage', { handler: themedImage, needsImport: true, holds: 'text' }],
  ['TOCInline', tocInline],
]);

/** The same, in a spec's description. */
const descriptionComponents = new Map<string, BuiltIn>(
  ['SchemaDefinition', 'SecurityDefinitions'].map((name) => [name, { handler: embedComponent(name) }]),
);

const byModule = new Map([...guideComponents].map(([name, builtIn]) => [builtIn.from ?? `@theme/${name}`, builtIn]));

export const isBuiltInName = (name: string): boolean => guideComponents.has(name);

export const isBuiltInModule = (from: string): boolean => byModule.has(from.replace('@theme-original/', '@theme/'));

/** A component of the site wins over a built-in one. An imported one is known by its module, whatever it is called. */
export function findBuiltIn({ guide, components }: ParseContext, name: string, from?: string): BuiltIn | undefined {
  if (!guide) return descriptionComponents.get(name);
  if (components.includes(name)) return undefined;
  return from === undefined ? guideComponents.get(name) : byModule.get(from.replace('@theme-original/', '@theme/'));
}

/** What an element of the HTML tree stands for, where that is more than plain HTML. It is the element's `data.block`. */
export type Block =
  | AdmonitionBlock
  | CodeBlock
  | ComponentBlock
  | EmbedBlock
  | FragmentBlock
  | HeadingBlock
  | IslandBlock
  | TabBlock
  | TabsBlock
  | TocBlock
  | TruncateBlock;

const views: { [Type in Block['type']]: BlockView<Extract<Block, { type: Type }>> } = {
  admonition: admonitionView,
  code: codeView,
  component: componentView,
  embed: embedView,
  fragment: fragmentView,
  heading: headingView,
  island: islandView,
  tab: tabView,
  tabs: tabsView,
  toc: tocView,
  truncate: truncateView,
};

export function viewOf(block: Block): BlockView<Block> {
  return views[block.type] as BlockView<Block>;
}
