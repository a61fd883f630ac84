import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeStringify from 'rehype-stringify';
import remarkRehype from 'remark-rehype';
import { type PluggableList, type Processor, unified } from 'unified';
import { parseFast } from './fast-parser.ts';
import { handlers, withoutSearch } from './handlers.ts';
import { parseRawHtml } from './raw-html.ts';
import { remarkSyntax } from './remark-parser.ts';

export type Pipeline = Processor<Root, Root, HtmlRoot, HtmlRoot, string>;

let fallback: Processor | undefined;

function fastSyntax(this: Processor): void {
  this.parser = (text) => {
    const tree = parseFast(text);
    if (tree) return tree;
    fallback ??= unified().use(remarkSyntax()).freeze();
    return fallback.parse(text);
  };
}

function createPipeline(fast: boolean, remarkPlugins: PluggableList, rehypePlugins: PluggableList): Pipeline {
  const anyPlugin = remarkPlugins.length > 0;
  return unified()
    .use(fast && !anyPlugin ? [fastSyntax] : remarkSyntax())
    .use(remarkPlugins)
    .use(() => (tree, file) => (anyPlugin || file.data.hasFootnotes ? tree : withoutSearch(tree as Root)))
    .use(remarkRehype, { allowDangerousHtml: true, handlers })
    .use(() => (tree, file) => {
      if (anyPlugin || file.data.hasHtml) parseRawHtml(tree as HtmlRoot, file.path);
    })
    .use(rehypePlugins)
    .use(rehypeStringify, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } })
    .freeze() as unknown as Pipeline;
}

const recent: { key: unknown[]; pipeline: Pipeline }[] = [];

/** One frozen processor for each list of plugins. A few are kept, since `dev` loads the config again and again. */
export function pipelineFor(fast: boolean, remark: PluggableList = [], rehype: PluggableList = []): Pipeline {
  const key = [fast, remark.length, ...remark, ...rehype];
  const same = (other: unknown[]): boolean => other.length === key.length && other.every((part, i) => part === key[i]);
  const known = recent.find((entry) => same(entry.key));
  if (known) return known.pipeline;
  const pipeline = createPipeline(fast, remark, rehype);
  recent.unshift({ key, pipeline });
  recent.splice(4);
  return pipeline;
}
