import type { Json } from '../../../theme/model/prose.ts';
import { warning } from '../../diagnostics.ts';
import { fillVariables } from '../../variables.ts';
import type { Attribute, Tag } from '../scan/tag.ts';
import { locate, type Source } from '../source.ts';

export type Props = Record<string, Json>;

const template = /^`((?:[^`$\\]|\$(?!\{))*)`$/;
const assetCall = /^(?:require|useBaseUrl)\(\s*(['"`])([^'"`]+)\1\s*\)(?:\.default)?$/;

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

function readLiteral(source: Source, expression: string): Json | undefined {
  const asset = assetCall.exec(expression)?.[2];
  if (asset) return expression.startsWith('useBaseUrl') && !/^(?:\/|\w+:)/.test(asset) ? `/${asset}` : asset;
  const imported = source.imports.get(expression);
  if (imported && /\.(?!mdx?$|[jt]sx?$|json$)\w+$/.test(imported)) return imported;
  if (expression.startsWith('props.')) return source.props?.[expression.slice('props.'.length)];
  const fill = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? fillVariables(value, source.page.variables) : value;
  try {
    const text = template.exec(expression)?.[1];
    return require('json5/lib/parse.js')(text === undefined ? expression : JSON.stringify(text), fill);
  } catch {
    return undefined;
  }
}

function decodeEntities(text: string): string {
  return text.includes('&') ? require('parse-entities').parseEntities(text, { attribute: true }) : text;
}
