// The texts that a site's components give to Docusaurus's `<Translate>` and `translate()`.

import type { AnyNode } from 'acorn';
import { isHidden } from '../../gate/names.ts';
import { createJsParser } from '../../markdown/javascript/parse.ts';
import type { SiteFolder } from '../../sources/folder.ts';

export interface CodeText {
  message: string;
  /** The author's note for translators. */
  description?: string;
  file: string;
}

/** Where a site keeps code, or a move puts it. */
const codeFolders = ['pages', 'theme', 'src', 'imported'];

function* nodesIn(value: unknown): Generator<AnyNode> {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value as AnyNode;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

/** Text that is known without running the code. */
function textOf(node: AnyNode | undefined): string | undefined {
  if (node?.type === 'ParenthesizedExpression') return textOf(node.expression);
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  if (node?.type === 'TemplateLiteral')
    return (node.expressions.length === 0 && node.quasis[0]?.value.cooked) || undefined;
  const parts = node?.type === 'BinaryExpression' && node.operator === '+' ? [node.left, node.right].map(textOf) : [];
  return parts.length > 0 && !parts.includes(undefined) ? parts.join('') : undefined;
}

function propsOf(node: AnyNode | undefined): Record<string, string | undefined> {
  const entries = (node?.type === 'ObjectExpression' ? node.properties : []).flatMap((property) => {
    if (property.type !== 'Property') return [];
    return [[property.key.type === 'Identifier' ? property.key.name : textOf(property.key), textOf(property.value)]];
  });
  return Object.fromEntries(entries);
}

/** JSX becomes calls first, so that a text has the white space that it has when the component runs. */
function compile(file: string, code: string): string {
  const { transformSync } = require('esbuild') as typeof import('esbuild');
  const loader = /\.[cm]?ts$/.test(file) ? 'ts' : 'tsx';
  try {
    return transformSync(code, { loader, jsxFactory: 'jsxCall', logLevel: 'silent' }).code;
  } catch {
    // The build reports this, if a page uses the file.
    return '';
  }
}

function textsIn(file: string, code: string): [id: string, CodeText][] {
  const nodes = [...nodesIn(createJsParser(code.length, () => new Error()).program(compile(file, code)))];
  const imported = nodes.flatMap((node) =>
    node.type === 'ImportDeclaration' && node.source.value === '@docusaurus/Translate' ? node.specifiers : [],
  );
  const isImported = (node: AnyNode | undefined): boolean =>
    node?.type === 'Identifier' && imported.some(({ local }) => local.name === node.name);
  return nodes.flatMap((node): [string, CodeText][] => {
    if (node.type !== 'CallExpression') return [];
    const [first, props, child] = node.arguments;
    const isTag = node.callee.type === 'Identifier' && node.callee.name === 'jsxCall' && isImported(first);
    if (!isTag && !isImported(node.callee)) return [];
    const given = propsOf(isTag ? props : first);
    const message = textOf(child) ?? given.message ?? given.id;
    // An id that is computed cannot be listed.
    const id = 'id' in given ? given.id : message;
    return id && message ? [[id, { message, description: given.description, file }]] : [];
  });
}

/** By id. */
export function listCodeTexts(folder: SiteFolder): Map<string, CodeText> {
  const files = codeFolders
    .filter((name) => folder.names('.').includes(name))
    .flatMap((name) => folder.list(name, (one) => isHidden(one) || one === 'node_modules').files)
    .filter((file) => /\.[cm]?[jt]sx?$/.test(file));
  return new Map(
    files.flatMap((file) => {
      const { text = '' } = folder.read(file);
      return text.includes('@docusaurus/Translate') ? textsIn(file, text) : [];
    }),
  );
}
