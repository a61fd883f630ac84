// <CodeBlock language="js" title="a.js">{`let a;`}</CodeBlock> is the same as a fence.

import { textProp } from '../props.ts';
import { textOf } from '../views/plain-text.ts';
import { code } from './code.ts';
import type { Handler } from './types.ts';

export const codeBlock: Handler = ({ props, at, children, context }) => {
  const text = textProp(props.children) ?? children().map(textOf).join('');
  const value = text.replace(/^\n+/, '').trimEnd();
  const lang = textProp(props.language) ?? /language-(\S+)/.exec(textProp(props.className) ?? '')?.[1] ?? 'text';
  const { title, showLineNumbers: first, metastring } = props;
  const numbers = first === true ? 'showLineNumbers' : first && `showLineNumbers=${first}`;
  const quote = String(title).includes('"') ? "'" : '"';
  const meta = [title && `title=${quote}${title}${quote}`, numbers, metastring].filter(Boolean).join(' ');
  return [code({ type: 'code', lang, meta, value, data: { at } }, context)];
};
