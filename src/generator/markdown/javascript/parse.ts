import type { Expression, Options, Parser, Program } from 'acorn';

/** `at` is the offset at which the parser gave up. */
export interface SyntaxFault {
  at: number;
}

/** Parses the JavaScript of one file. Nothing is ever run. */
export interface JsParser {
  /** Reads `{…}` from the brace at `start`, and gives the offset after its closing brace. */
  braces(text: string, start: number): { expression: Expression; end: number } | undefined;
  program(code: string): Program | SyntaxFault;
}

// Exports are parsed a few at a time, so `export { a }` may name something that is declared elsewhere.
const options: Options = { ecmaVersion: 'latest', allowImportExportEverywhere: true, preserveParens: true };
const closingBrace = /(?:\s|\/\*(?:(?!\*\/)[\s\S])*\*\/|\/\/.*)*\}/y;

let jsxParser: typeof Parser | undefined;

/** Required, not imported: most pages have no JavaScript. */
function load(): typeof Parser {
  jsxParser ??= (require('acorn') as typeof import('acorn')).Parser.extend(require('acorn-jsx')());
  return jsxParser;
}

/**
 * Each open brace is tried in turn, so a file full of unclosed ones would take quadratic time. Once failed attempts have
 * read the file's `length` many times over, it throws what `refuse` gives.
 */
export function createJsParser(length: number, refuse: () => Error): JsParser {
  let allowance = 50 * length + 1_000_000;
  const attempt = <Result>(parse: () => Result): Result | SyntaxFault => {
    try {
      return parse();
    } catch (fault) {
      const { raisedAt = length } = fault as { raisedAt?: number };
      allowance -= raisedAt;
      if (allowance < 0) throw refuse();
      return { at: raisedAt };
    }
  };
  return {
    braces(text, start) {
      const from = start + (/^\{\s*\.\.\./.exec(text.slice(start, start + 20))?.[0].length ?? 1);
      // Given an offset, acorn would count the lines before it.
      const expression = attempt(() => load().parseExpressionAt(text.slice(from), 0, options));
      if ('at' in expression) return undefined;
      closingBrace.lastIndex = from + expression.end;
      return closingBrace.test(text) ? { expression, end: closingBrace.lastIndex } : undefined;
    },
    program: (code) => attempt(() => load().parse(code, options)),
  };
}
