import { entriesOf, formOf, isObject, type OpenApiDocument, type Schema, textOfValue } from '../openapi.ts';
import { annotation, fieldAt, firstForm, itemSchemas, type MergedSchema } from '../schema/index.ts';

type Hints = NonNullable<Schema['xml']>;

function escaped(value: unknown): string {
  const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
  return textOfValue(value).replace(/[&<>"]/g, (character) => entities[character] ?? character);
}

function hintsOf(merged: MergedSchema): Hints {
  return annotation(merged, 'xml') ?? {};
}

function nameOf({ prefix, name }: Hints, otherwise: string): string {
  const legal = (name ?? otherwise).replace(/[^\p{L}\p{N}_.:-]/gu, '_').replace(/^(?![\p{L}_])/u, '_');
  return prefix ? `${prefix}:${legal}` : legal;
}

function namespaceOf({ prefix, namespace }: Hints): string[] {
  return namespace ? [` xmlns${prefix ? `:${prefix}` : ''}="${escaped(namespace)}"`] : [];
}

function element(name: string, attributes: string[], children: string[]): string[] {
  const open = name + [...new Set(attributes)].join('');
  if (children.length === 0) return [`<${open}/>`];
  if (children.length === 1 && !/^<(?!!)/.test(children[0] ?? '')) return [`<${open}>${children[0]}</${name}>`];
  return [`<${open}>`, ...children.map((line) => `  ${line}`), `</${name}>`];
}

/** A value as an XML document, with the names, attributes and wrappers that the schema's `xml` asks for. */
export function xmlOf(document: OpenApiDocument, schema: Schema, value: unknown): string {
  const write = (merged: MergedSchema, item: unknown, name: string, root = false): string[] => {
    const hints = hintsOf(merged);
    const tag = nameOf(hints, name);
    const attributes = namespaceOf(hints);
    if (Array.isArray(item)) {
      const wrapped = root || hints.wrapped || hints.nodeType === 'element';
      const members = item.flatMap((member, index) => {
        const inner = firstForm(merged.model.mergeAll(itemSchemas(merged, index)));
        const own = root ? inner.names[0]?.name : undefined;
        return write(inner, member, own ?? (wrapped ? (hints.name ?? name) : name));
      });
      return wrapped ? element(tag, attributes, members) : members;
    }
    if (!isObject(item)) {
      if (hints.nodeType === 'cdata') return [`<![CDATA[${textOfValue(item).replaceAll(']]>', ']]]]><![CDATA[>')}]]>`];
      const text = item === null ? [] : [escaped(item)];
      return hints.nodeType === 'text' ? text : element(tag, attributes, text);
    }
    const children = entriesOf(item).flatMap(([key, member]) => {
      const inner = firstForm(fieldAt({ schema: merged, datasets: [] }, key)?.schema ?? merged.model.mergeAll([]));
      const own = hintsOf(inner);
      if (!own.attribute && own.nodeType !== 'attribute') return write(inner, member, key);
      if (member !== null) attributes.push(...namespaceOf(own), ` ${nameOf(own, key)}="${escaped(member)}"`);
      return [];
    });
    return hints.nodeType === 'none' && !root ? children : element(tag, attributes, children);
  };
  const merged = formOf(document, schema);
  const lines = write(merged, value, merged.names[0]?.name ?? 'root', true);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...lines].join('\n');
}
