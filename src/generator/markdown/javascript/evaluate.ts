import type { AnyNode, CallExpression, MemberExpression, ObjectExpression } from 'acorn';
import type { Json } from '../../../theme/model/prose.ts';

/** Gives the value at a path such as `['limits', 'perDay']`, or nothing. */
export type Lookup = (path: string[]) => Json | undefined;

interface JsxNode {
  type: 'JSXElement' | 'JSXFragment';
  children: { type: string; value?: string }[];
}

/**
 * The value of an expression that is data: a literal, a list, an object, a template string or a dotted read. Any other
 * gives nothing, since content is never run.
 */
export function evaluate(node: AnyNode | JsxNode, lookup: Lookup): Json | undefined {
  switch (node.type) {
    case 'Literal':
      return node.regex || node.bigint ? undefined : (node.value as Json);
    case 'ParenthesizedExpression':
      return evaluate(node.expression, lookup);
    case 'UnaryExpression': {
      const value = node.operator === '-' ? evaluate(node.argument, lookup) : undefined;
      return typeof value === 'number' ? -value : undefined;
    }
    case 'TemplateLiteral': {
      const values = node.expressions.map((part) => printValue(evaluate(part, lookup)));
      if (values.includes(undefined)) return undefined;
      return node.quasis.map(({ value }, index) => `${value.cooked}${values[index] ?? ''}`).join('');
    }
    case 'ArrayExpression': {
      const items = node.elements.map((item) => (item ? evaluate(item, lookup) : null));
      return items.includes(undefined) ? undefined : (items as Json[]);
    }
    case 'ObjectExpression':
      return evaluateObject(node, lookup);
    case 'Identifier':
      return lookup([node.name]);
    case 'MemberExpression':
      return evaluateRead(node, lookup);
    case 'CallExpression':
      return pathOfFile(node, lookup);
    // An element that holds only text, as in `summary={<summary>More</summary>}`, stands for that text.
    case 'JSXElement':
    case 'JSXFragment':
      return node.children.length === 1 ? node.children[0]?.value?.trim() : undefined;
    default:
      return undefined;
  }
}

/** A value as text. A list or an object has none. */
export function printValue(value: Json | undefined): string | undefined {
  return value === null ? '' : value === undefined || typeof value === 'object' ? undefined : String(value);
}

export function readPath(value: Json | undefined, path: string[]): Json | undefined {
  return path.reduce<Json | undefined>(
    (inner, key) => (Object.hasOwn(Object(inner), key) ? (inner as Record<string, Json>)[key] : undefined),
    value,
  );
}

function keyOf(key: AnyNode, computed: boolean, lookup: Lookup): string | undefined {
  return !computed && key.type === 'Identifier' ? key.name : printValue(evaluate(key, lookup));
}

function evaluateObject({ properties }: ObjectExpression, lookup: Lookup): Json | undefined {
  const entries = properties.map((entry) =>
    entry.type === 'Property' ? [keyOf(entry.key, entry.computed, lookup), evaluate(entry.value, lookup)] : [undefined],
  );
  return entries.some((entry) => entry.includes(undefined)) ? undefined : Object.fromEntries(entries);
}

function evaluateRead(read: MemberExpression, lookup: Lookup): Json | undefined {
  const path: string[] = [];
  let node: AnyNode = read;
  while (node.type === 'MemberExpression') {
    const key = keyOf(node.property, node.computed, lookup);
    if (key === undefined) return undefined;
    path.unshift(key);
    node = node.object;
  }
  if (node.type === 'Identifier') return lookup([node.name, ...path]);
  return node.type === 'CallExpression' && path.join() === 'default' ? pathOfFile(node, lookup) : undefined;
}

/** `require('./a.png')` and `useBaseUrl('img/a.png')` stand for their paths. */
function pathOfFile({ callee, arguments: [argument] }: CallExpression, lookup: Lookup): string | undefined {
  const name = callee.type === 'Identifier' ? callee.name : '';
  const path = argument && (name === 'require' || name === 'useBaseUrl') ? evaluate(argument, lookup) : undefined;
  if (typeof path !== 'string') return undefined;
  return name === 'useBaseUrl' && !/^(?:\/|\w+:)/.test(path) ? `/${path}` : path;
}
