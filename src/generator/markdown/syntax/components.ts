import type { RootContent } from 'mdast';
import { warning } from '../../diagnostics.ts';
import { addMark, marked } from '../marks.ts';
import type { Span, Tag } from '../scan/tag.ts';
import { locate, type Source } from '../source.ts';
import { admonition } from './admonition.ts';
import { codeBlock } from './code-block.ts';
import { embed, embedAttributes } from './embed.ts';
import { htmlNode } from './html.ts';
import { images, themedUrls } from './images.ts';
import { partial } from './partial.ts';
import { importedFile, readProps, textProp } from './props.ts';
import { tabItem, tabs } from './tabs.ts';
import { inlineToc } from './toc.ts';

/** One use of a component. `span` runs from its start tag to its end tag. */
export interface Use {
  source: Source;
  tag: Tag;
  span: Span;
  children: RootContent[];
  inline: boolean;
  depth: number;
}

type Handler = (use: Use) => RootContent[];

function embedding(name: string): Handler {
  return ({ source, tag, span, children }) => [
    ...embed(source, span, name, embedAttributes(readProps(source, tag))),
    ...children,
  ];
}

/** These need no import, since many sites make them global. */
const guideComponents = new Map<string, Handler>([
  [
    'Tabs',
    ({ source, tag, children }) => tabs(source.page, locate(source, tag.start), readProps(source, tag), children),
  ],
  [
    'TabItem',
    ({ source, tag, children }) => tabItem(source.page, locate(source, tag.start), readProps(source, tag), children),
  ],
  [
    'TOCInline',
    ({ source, tag, span }) => {
      source.cuts.push(span);
      return inlineToc(source, tag);
    },
  ],
  [
    'DocCardList',
    ({ source, tag, span }) => {
      // The older form passes the current category's items, which is what the list shows anyway.
      readProps(source, {
        ...tag,
        attributes: tag.attributes.filter(({ expression }) => expression !== 'useCurrentSidebarCategory().items'),
      });
      return embed(source, span, 'cards', {});
    },
  ],
  ['ApiSchema', embedding('schema')],
  ['ApiOperation', embedding('operation')],
  [
    'Admonition',
    ({ source, tag, children }) => {
      const { type, title, id, className } = readProps(source, tag);
      const attributes = { title: textProp(title), id: textProp(id), class: textProp(className) };
      return [admonition(source.page, textProp(type) ?? 'note', attributes, children)];
    },
  ],
]);

const descriptionComponents = new Map<string, Handler>([
  ['SchemaDefinition', embedding('SchemaDefinition')],
  ['SecurityDefinitions', embedding('SecurityDefinitions')],
]);

/** These have names that prose uses too, so they count only when imported. */
const importedComponents = new Map<string, Handler>([
  ['@theme/CodeBlock', codeBlock],
  ['@theme/ThemedImage', (use) => images(use, themedUrls)],
  ['@theme/IdealImage', (use) => images(use, ({ img }) => [textProp(img) ?? ''])],
  [
    '@docusaurus/Link',
    ({ source, tag, children, inline }) => {
      const { to, href, title } = readProps(source, tag);
      const data = { mark: addMark(source.page, { type: 'link', at: locate(source, tag.start) }) };
      const content =
        !inline && children.length === 1 && children[0]?.type === 'paragraph' ? children[0].children : children;
      return [
        {
          type: 'link',
          url: textProp(to ?? href) ?? '',
          title: textProp(title),
          children: content,
          data,
        } as RootContent,
      ];
    },
  ],
  [
    '@theme/Details',
    ({ source, tag, children }) => {
      const { summary, open } = readProps(source, tag);
      const html = (value: string): RootContent => htmlNode(source.page, value);
      const label: RootContent[] = summary
        ? [html('<summary>'), { type: 'text', value: String(summary) }, html('</summary>')]
        : [];
      return [html(open ? '<details open>' : '<details>'), ...label, ...children, html('</details>')];
    },
  ],
]);

function builtIn({ page, imports }: Source, name: string): Handler | undefined {
  if (!page.guide) return descriptionComponents.get(name);
  const from = imports.get(name);
  if (from === undefined) return guideComponents.get(name);
  return importedComponents.get(from) ?? guideComponents.get(/^@theme(?:-original)?\/(\w+)$/.exec(from)?.[1] ?? '');
}

export function isComponent(source: Source, name: string): boolean {
  if (!/^[A-Z]/.test(name)) return false;
  return (
    source.imports.has(name.split('.')[0] ?? '') || source.page.components.includes(name) || !!builtIn(source, name)
  );
}

export function holdsCode(source: Source, name: string): boolean {
  return builtIn(source, name) === codeBlock && !source.page.components.includes(name);
}

/** Whether a component is a block even when it shares its line with text. */
export function holdsBlocks(source: Source, name: string): boolean {
  return (
    !/(?:Link|Image)$/.test(source.imports.get(name) ?? '') &&
    !source.page.components.includes(name) &&
    !!builtIn(source, name)
  );
}

export function component(use: Use): RootContent[] {
  const { source, tag, children, inline } = use;
  const { name } = tag;
  const from = source.imports.get(name) ?? '';
  if (/\.mdx?$/i.test(from)) return partial(use, from);
  if (source.page.components.includes(name)) {
    const mark = { type: 'component' as const, name, props: readProps(source, tag) };
    return [marked(source.page, mark, children, inline || children.length === 0)];
  }
  const handler = builtIn(source, name);
  if (handler) return handler(use);
  if (importedFile(source, name)?.endsWith('.svg')) return images(use, () => [from]);
  const message = `Gatefold does not know the component <${name}>, so only its children are shown.`;
  const remedy = `Add theme/components/${name.split('.')[0]}.tsx, or write this part in Markdown or HTML.`;
  source.page.diagnostics.push(warning('unknown-component', locate(source, tag.start), message, remedy));
  return children;
}
