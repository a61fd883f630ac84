import type { Json } from '../../theme/model/prose.ts';
import { warning } from '../diagnostics.ts';
import { evaluate } from './javascript/evaluate.ts';
import { createJsParser } from './javascript/parse.ts';
import type { JsxElement } from './nodes.ts';
import { tooDeep } from './refusal.ts';
import type { ParseContext } from './source.ts';

export type Props = Record<string, Json>;

/** An element's attributes as values. One that is not data is left out, with a warning unless its code is `understood`. */
export function readProps(
  context: ParseContext,
  { name: tag, attributes }: Pick<JsxElement, 'name' | 'attributes'>,
  understood?: RegExp,
): Props {
  const entries: [string, Json][] = [];
  for (const attribute of attributes) {
    const name = attribute.type === 'mdxJsxAttribute' ? attribute.name : undefined;
    const given = attribute.type === 'mdxJsxAttribute' ? attribute.value : attribute;
    if (typeof given !== 'object' || given === null) {
      entries.push([name ?? '', given ?? true]);
      continue;
    }
    const { value, at } = given.data?.evaluated ?? { value: evaluateAlone(context, given.value), at: context.at };
    if (name !== undefined && value !== undefined) entries.push([name, value]);
    else if (name === undefined && typeof value === 'object') entries.push(...Object.entries(value ?? {}));
    else if (!understood?.test(given.value)) {
      const what = name === undefined ? 'A spread' : `The attribute "${name}"`;
      const message = `${what} of <${tag}> is left out: it has no value as data, and content is never run as JavaScript.`;
      context.diagnostics.push(warning('ignored-expression', at, message, 'Write the value itself.'));
    }
  }
  return Object.fromEntries(entries);
}

/** An expression that a plugin made belongs to no file, so it can read no names. */
function evaluateAlone({ at }: ParseContext, code: string): Json | undefined {
  const braces = createJsParser(code.length, () => tooDeep(at)).braces(`{${code}}`, 0);
  return braces && evaluate(braces.expression, () => undefined);
}

/** A prop as text, if it is a string or a number. */
export function textProp(value: Json | undefined): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}
