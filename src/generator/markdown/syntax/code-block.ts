import type { RootContent } from 'mdast';
import { locate } from '../source.ts';
import { code } from './code.ts';
import type { Use } from './components.ts';
import { readImport } from './partial.ts';
import { readProps, textProp } from './props.ts';

/** `<CodeBlock>`, which holds text, a string in braces, or the name of a file imported through raw-loader. */
export function codeBlock({ source, tag, span }: Use): RootContent[] {
  const name = tag.attributes.at(-1)?.expression ?? '';
  const file = /^!*raw-loader!(.+)/.exec(source.imports.get(name) ?? '')?.[1];
  const props = readProps(source, file ? { ...tag, attributes: tag.attributes.slice(0, -1) } : tag);
  const text = file ? readImport(source, file, locate(source, tag.start))?.text : textProp(props.children);
  const value = (text ?? '').replace(/^\n+/, '').trimEnd();
  const lang = textProp(props.language) ?? /language-(\S+)/.exec(textProp(props.className) ?? '')?.[1] ?? 'text';
  const { title, showLineNumbers: first, metastring } = props;
  const numbers = first === true ? 'showLineNumbers' : first && `showLineNumbers=${first}`;
  const quote = String(title).includes('"') ? "'" : '"';
  const meta = [title && `title=${quote}${title}${quote}`, numbers, metastring].filter(Boolean).join(' ');
  const fence = '`'.repeat((value.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1);
  source.cuts.push({ ...span, text: `${fence}${`${lang} ${meta}`.trim()}\n${value}\n${fence}` });
  return [code(source, { type: 'code', lang, meta, value })];
}
