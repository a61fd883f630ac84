// ```js title="a.js" {2} showLineNumbers schema=spec/Name
//
// In the twin, it is its title in bold, and then a fence with only its language.

import type { Element } from 'hast';
import type { Code } from 'mdast';
import type { CodeBlock as ProseCode } from '../../../theme/model/prose.ts';
import { readRange, wrapLines } from '../code/lines.ts';
import { readMagicComments } from '../code/magic-comments.ts';
import { readFence } from '../code/meta.ts';
import { highlight } from '../highlight.ts';
import { element } from '../nodes.ts';
import type { ParseContext } from '../source.ts';
import { textOf } from '../views/plain-text.ts';
import { fenced, paragraphs } from '../write.ts';
import { frameSize, mermaidUrl } from './diagram.ts';
import type { BlockView } from './types.ts';

export interface CodeBlock {
  type: 'code';
  language: string;
  title?: string;
  firstLine?: number;
  /** The indexes of the marked lines. */
  marked: number[];
}

/** The element holds the code as it is shown, without the comments that mark lines. */
export function code(node: Code, context: ParseContext): Element {
  const { language, words } = readFence(node);
  const [range, numbers, schema] = [words.get('{}'), words.get('showLineNumbers'), words.get('schema')];
  if (schema !== undefined) context.samples.push({ ...(node.data?.at ?? context.at), schema, json: node.value });
  const { code: shown, marked } = range
    ? { code: node.value, marked: readRange(range, node.value) }
    : readMagicComments(node.value, language);
  const firstLine = numbers === undefined ? undefined : /^\d+$/.test(numbers) ? Number(numbers) : 1;
  const block: CodeBlock = {
    type: 'code',
    language,
    title: words.get('title') || undefined,
    firstLine,
    marked: [...marked],
  };
  // Rehype plugins find the language and the words after it where remark-rehype would put them.
  const inner = element('code', node.lang ? { className: [`language-${node.lang}`] } : {}, [
    { type: 'text', value: shown && `${shown}\n` },
  ]);
  if (node.meta) inner.data = { meta: node.meta };
  return { ...element('pre', {}, [inner]), data: language === 'mermaid' ? { block, at: node.data?.at } : { block } };
}

const codeIn = (node: Element): string => textOf(node).replace(/\n$/, '');

export const codeView: BlockView<CodeBlock> = {
  prose({ language, title, firstLine, marked }, node, writer) {
    const block: ProseCode = { type: 'code', language, title, firstLine, html: highlight(codeIn(node), language) };
    if (language === 'mermaid')
      block.diagram = { target: writer.holes.url(node, 'script', mermaidUrl), size: frameSize(codeIn(node)) };
    const hasLines = firstLine !== undefined || marked.length > 0;
    writer.add(hasLines ? { ...block, lines: true, html: wrapLines(block.html, new Set(marked)) } : block);
  },
  markdown: ({ language, title }, node, writer) =>
    paragraphs([title && writer.bold(title), fenced(codeIn(node), language === 'text' ? '' : language)]),
  label: ({ title }) => title,
};
