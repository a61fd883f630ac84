import type { AnyNode, Expression, ImportDeclaration, Program } from 'acorn';
import { warning } from '../../diagnostics.ts';
import { locate, type Source } from '../source.ts';
import type { Line } from './indentation.ts';
import { lineEnd, placeBlock, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

/** Starts that no sentence has. */
const surelyCode =
  /import\s[\w$\s,{}*]{1,2000}?from\s*['"].*['"];?[ \t]*(?:\/\/.*)?$|export\s+(?:(?:const|let|var)\s+(?:[\w$]+\s*[=:]|[{[])|(?:default\s+)?(?:async\s+)?function\s*[\w$]*\s*\(|\{)/my;
const perhapsCode = /import\s*['"{*]|import\s+[\w$]+\s*(?:,|from\b)|export\s+(?:default|class|\*)/y;
const blankLine = /\n[ \t]*(?=\n|$|```|~~~)|$/g;

/** Takes out `import` and `export` statements, and notes the names that they bind. */
export function scanModuleLine(scanner: Scanner, { start, content }: Line): number | undefined {
  const { text, source } = scanner;
  if (content !== start || !source.context.guide) return undefined;
  const sure = matchAt(surelyCode, text, start);
  const perhaps = matchAt(perhapsCode, text, start) && (source.mdx || text[start] === 'i');
  if (!sure && !perhaps) return undefined;
  const { statements, end } = readStatements(scanner, start);
  if (statements.length === 0 && !(sure && (source.mdx || text[start] === 'e'))) return undefined;
  if (statements.length === 0) warnOfExport(source, start);
  for (const statement of statements) {
    if (statement.type === 'ImportDeclaration') noteImport(scanner, statement, start);
    else noteExport(scanner, statement, start);
  }
  scanner.mdx = true;
  placeBlock(scanner, { kind: 'nothing', start, end });
  return end;
}

/** They end at the first blank line or fence at which they are complete, or where Markdown follows them with none between. */
function readStatements({ text, source }: Scanner, start: number): { statements: AnyNode[]; end: number } {
  const paragraphEnd = (from: number): number => matchAt(blankLine, text, from)?.index ?? text.length;
  const firstEnd = paragraphEnd(start);
  let end = firstEnd;
  let result = source.js.program(text.slice(start, end));
  while ('at' in result && start + result.at >= end && end < text.length) {
    end = paragraphEnd(end + 1);
    result = source.js.program(text.slice(start, end));
  }
  const failedEnd = end < text.length ? end : firstEnd;
  if ('at' in result) {
    end = Math.max(start, text.lastIndexOf('\n', start + result.at - 1));
    result = source.js.program(text.slice(start, end));
  }
  const body = 'at' in result ? [] : (result as Program).body;
  const other = body.findIndex(({ type }) => !/^(?:Im|Ex)port/.test(type));
  const statements = other < 0 ? body : body.slice(0, other);
  const last = statements.at(-1);
  if (!last) return { statements, end: failedEnd };
  return { statements, end: other < 0 ? end : lineEnd(text, start + last.end) };
}

function noteName(scanner: Scanner, name: string, start: number): void {
  const { text, source } = scanner;
  if (source.imports.has(name) || source.exports.has(name)) return;
  scanner.lateImport ||= ['<', '{', '{ '].some((sign) => text.lastIndexOf(sign + name, start) >= 0);
}

function noteImport(scanner: Scanner, { specifiers, source: from }: ImportDeclaration, start: number): void {
  for (const specifier of specifiers) {
    const imported = specifier.type === 'ImportSpecifier' ? specifier.imported : undefined;
    const member = imported && (imported.type === 'Identifier' ? imported.name : String(imported.value));
    noteName(scanner, specifier.local.name, start);
    const found = { from: String(from.value), member: member === 'default' ? undefined : member };
    scanner.source.imports.set(specifier.local.name, found);
  }
}

function noteExport(scanner: Scanner, statement: AnyNode, start: number): void {
  const { source } = scanner;
  const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : undefined;
  const offset = start + statement.start;
  const bind = (name: string, expression?: Expression | null): void => {
    noteName(scanner, name, start);
    source.exports.set(name, { expression: expression ?? undefined, offset });
  };
  if (declaration?.type === 'VariableDeclaration') {
    for (const { id, init } of declaration.declarations) {
      if (id.type === 'Identifier') bind(id.name, init);
      else warnOfExport(source, offset);
    }
  } else if (declaration) bind(declaration.id.name);
  else warnOfExport(source, offset);
}

export function warnOfExport(source: Source, offset: number): void {
  const message = 'This statement is left out: it is not data, and content is never run as JavaScript.';
  const remedy = 'Export a literal for a value, or add a component to the site for markup.';
  source.context.diagnostics.push(warning('ignored-export', locate(source, offset), message, remedy));
}
