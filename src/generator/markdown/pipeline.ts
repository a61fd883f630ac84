import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeStringify from 'rehype-stringify';
import remarkRehype from 'remark-rehype';
import { type PluggableList, type Processor, unified } from 'unified';
import { parseFast } from './fast-parser.ts';
import { handlers, withoutDefinitions } from './handlers.ts';
import { parseRawHtml } from './raw-html.ts';
import { remarkSyntax } from './remark-parser.ts';

export type Pipeline = Processor<Root, Root, HtmlRoot, HtmlRoot, string>;

/** The two pipelines with no plugins are constants. Each is made when it is first needed. */
const plain: { fast?: Pipeline; remark?: Pipeline } = {};

function fastSyntax(this: Processor): void {
  this.parser = (text) => parseFast(text) ?? plainPipeline(false).parse(text);
}

/** Text → Markdown's tree → remark plugins → HTML's tree → rehype plugins. `stringify` writes the result. */
export function createPipeline(fast: boolean, remarkPlugins: PluggableList, rehypePlugins: PluggableList): Pipeline {
  const anyPlugin = remarkPlugins.length > 0;
  return unified()
    .use(fast && !anyPlugin ? [fastSyntax] : remarkSyntax())
    .use(remarkPlugins)
    .use(
      () => (tree, file) => (anyPlugin || file.data.gatefold?.hasFootnotes ? tree : withoutDefinitions(tree as Root)),
    )
    .use(remarkRehype, { allowDangerousHtml: true, handlers })
    .use(() => (tree, file) => {
      if (anyPlugin || file.data.gatefold?.hasHtml) parseRawHtml(tree as HtmlRoot, file.path);
    })
    .use(rehypePlugins)
    .use(rehypeStringify, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } })
    .freeze() as unknown as Pipeline;
}

export function plainPipeline(fast = true): Pipeline {
  const kind = fast ? 'fast' : 'remark';
  plain[kind] ??= createPipeline(fast, [], []);
  return plain[kind];
}
