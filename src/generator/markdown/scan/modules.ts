import { warning } from '../../diagnostics.ts';
import { locate } from '../source.ts';
import type { Line } from './indentation.ts';
import { placeBlock, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

const importing =
  /import\s+(?:((?:[\w$]+\s*,\s*)?(?:[\w$]+|\*\s+as\s+[\w$]+|\{[\w$\s,]*\}))\s*from\s*)?(['"])([^'"\n]+)\2[ \t]*;?[ \t]*(?:\/\/.*)?$/my;
const exporting =
  /export\s+(?:(?:const|let|var)\s+([\w$]+)\s*=|(?:default\s+)?(?:async\s+)?function\s+([\w$]+)\s*\(|\{[\w$\s,]*\}\s*(?:from\b|;))/y;

/** Takes out an `import` or `export` statement, and notes the names that it binds. Nothing is ever run. */
export function scanModuleLine(scanner: Scanner, line: Line): number | undefined {
  const { text, source } = scanner;
  if (line.content !== line.start || !source.page.guide) return undefined;
  const imported = matchAt(importing, text, line.start);
  const exported = imported ? null : matchAt(exporting, text, line.start);
  if (!imported && !exported) return undefined;

  const end = imported ? importing.lastIndex : statementEnd(text, line.start);
  for (const [name] of imported?.[1]?.matchAll(/[\w$]+(?=\s*(?:[,}]|$))/g) ?? []) {
    scanner.lateImport ||= !source.imports.has(name) && text.lastIndexOf(`<${name}`, line.start) >= 0;
    source.imports.set(name, imported?.[3] ?? '');
  }
  if (exported) {
    source.imports.set(exported[1] ?? exported[2] ?? '', '');
    const message = 'This export is left out, because content is never run as JavaScript.';
    const remedy = 'Use a site variable for a value, or a component of the site for markup.';
    source.page.diagnostics.push(warning('ignored-export', locate(source, line.start), message, remedy));
  }
  scanner.mdx = true;
  source.cuts.push({ start: line.start, end });
  placeBlock(scanner, { kind: 'nothing', start: line.start, end });
  return end;
}

/** The first blank line outside all brackets. */
function statementEnd(text: string, start: number): number {
  const pattern = /[[({]|[\])}]|\n(?=[ \t]*\n|import |export )/g;
  let depth = 0;
  let firstBlank: number | undefined;
  for (let match = matchAt(pattern, text, start); match; match = pattern.exec(text)) {
    if (match[0] !== '\n') depth += '[({'.includes(match[0]) ? 1 : -1;
    else if (depth <= 0) return match.index;
    else firstBlank ??= match.index;
    if (firstBlank !== undefined && /^(?:im|ex)port /.test(text.slice(match.index + 1, match.index + 8))) break;
  }
  return depth > 0 ? (firstBlank ?? text.length) : text.length;
}
