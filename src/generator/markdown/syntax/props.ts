import type { Json } from '../../../theme/model/prose.ts';
import { warning } from '../../diagnostics.ts';
import { fillVariables } from '../../variables.ts';
import type { Attribute, Tag } from '../scan/tag.ts';
import { locate, type Source } from '../source.ts';

export type Props = Record<string, Json>;

/** Strings, and whatever may stand for one: a template, a call that names a file, or a name that is no key. */
const operand =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`((?:[^`$\\]|\\.|\$(?!\{))*)`|(require|useBaseUrl)\(\s*['"`]([^'"`]+)['"`]\s*\)(?:\.default)?|([A-Za-z_$][\w$]*)(\s*:)?/gs;

/** The value of an attribute: its text, `true` if it is bare, or a literal in braces. Anything else warns. */
export function propValue(source: Source, tag: Tag, { name, text, expression, start }: Attribute): Json | undefined {
  const { variables, diagnostics } = source.page;
  if (expression === undefined) return text === undefined ? true : fillVariables(decodeEntities(text), variables);
  const value = readLiteral(source, expression);
  if (value !== undefined) return value;
  const what = name === '...' ? 'A spread' : `The attribute "${name}"`;
  const message = `${what} of <${tag.name}> is left out: it is not a literal, and content is never run as JavaScript.`;
  diagnostics.push(warning('ignored-expression', locate(source, start), message, 'Write the value itself.'));
  return undefined;
}

export function readProps(source: Source, tag: Tag): Props {
  const props: Props = {};
  for (const attribute of tag.attributes) {
    const value = propValue(source, tag, attribute);
    if (value !== undefined) props[attribute.name] = value;
  }
  return props;
}

/** A prop as text, if it is a string or a number. */
export function textProp(value: Json | undefined): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** The path that a name is imported from, if that is a file such as an image, and not code. */
export function importedFile({ imports }: Source, name: string): string | undefined {
  const path = imports.get(name);
  return path && /\.(?!mdx?$|[cm]?[jt]sx?$|json$)\w+$/.test(path) ? path : undefined;
}

function readLiteral(source: Source, expression: string): Json | undefined {
  if (expression.startsWith('props.')) return source.props?.[expression.slice('props.'.length)];
  // An element that holds only text, as in `summary={<summary>More</summary>}`, stands for that text.
  const text = /^<(\w*)>([^<>{}]*)<\/\1>$/.exec(expression)?.[2];
  if (text !== undefined) return text.trim();
  const literal = expression.replace(operand, (typed, template, call, path, name, colon) => {
    if (template !== undefined)
      return `"${template.replace(/\\.|["\n]/gs, (part: string) => (part[1] ? part : JSON.stringify(part).slice(1, -1)))}"`;
    if (call) return JSON.stringify(call === 'useBaseUrl' && !/^(?:\/|\w+:)/.test(path) ? `/${path}` : path);
    const file = name && !colon ? importedFile(source, name) : undefined;
    return file ? JSON.stringify(file) : typed;
  });
  const fill = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? fillVariables(value, source.page.variables) : value;
  try {
    return require('json5/lib/parse.js')(literal, fill);
  } catch {
    return undefined;
  }
}

function decodeEntities(text: string): string {
  return text.includes('&') ? require('parse-entities').parseEntities(text, { attribute: true }) : text;
}
