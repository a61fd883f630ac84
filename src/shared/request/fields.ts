import { valuesFor } from '../example/stated.ts';
import { textOfValue } from '../openapi.ts';
import { annotation, firstForm, isBinary, itemSchemas, type MergedSchema, typeOf } from '../schema/index.ts';
import type { Field } from './call.ts';

/** The first sentence or so of some Markdown, as plain text. The reference beside the panel has the whole. */
export function summaryOf(markdown: string | undefined): string | undefined {
  const paragraph = markdown
    ?.trim()
    .slice(0, 600)
    .split(/\n\s*\n|<br|\n\s*[-*] /)[0];
  const text = paragraph
    ?.replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/<\/?(a|b|i|p|em|strong|code|span)\b[^>]*>|\*\*|`/g, '')
    .replace(/\s+/g, ' ');
  const sentence = text && (/^.{24,}?(?:(?<!\b[a-z])\.(?= )|。)/.exec(text)?.[0] ?? text);
  return sentence && sentence.length > 200 ? `${sentence.slice(0, 200).replace(/ \S*$/, '')}…` : sentence;
}

/** How a value of this schema is asked for. */
export function controlFor(merged: MergedSchema): Pick<Field, 'type' | 'input' | 'choices' | 'hint'> {
  const list = typeOf(merged) === 'array';
  const item = list ? firstForm(merged.model.mergeAll(itemSchemas(merged, 0))) : merged;
  if (isBinary(item)) return { type: list ? 'array<file>' : 'file', input: list ? 'files' : 'file' };
  const type = typeOf(item) ?? 'string';
  const choices = valuesFor(item) ?? (type === 'boolean' ? [true, false] : undefined);
  const preset = annotation(merged, 'default');
  return {
    type: list ? `array<${type}>` : type,
    input: type === 'object' || type === 'array' ? 'json' : list ? 'list' : 'text',
    choices: choices?.filter((choice) => choice !== null).map(textOfValue),
    hint: preset === undefined || preset === null || list ? undefined : textOfValue(preset),
  };
}
