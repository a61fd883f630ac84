import { escapeText } from '../../shared/escape.ts';
import { prismFor } from './code/prism.ts';

// Some of Prism's patterns are quadratic in the length of a word, a line or a block.
const longestWord = 1000;
const longestLine = 10_000;
const longestBlock = 200_000;

/** Escaped HTML with Prism's `token` spans. Code in an unknown language, or past the lengths above, is only escaped. */
export function highlight(code: string, language: string): string {
  const setup = language === 'text' || isTooLong(code) ? undefined : prismFor(language.toLowerCase());
  const grammar = setup?.prism.languages[setup.id];
  return setup && grammar ? setup.prism.highlight(code, grammar, setup.id) : escapeText(code);
}

function isTooLong(code: string): boolean {
  if (code.length <= longestWord) return false;
  if (code.length > longestBlock) return true;
  const hasLongWord = (line: string): boolean =>
    line.split(/[^\w$\x80-\uffff]/).some((word) => word.length > longestWord);
  return code.split('\n').some((line) => line.length > longestLine || (line.length > longestWord && hasLongWord(line)));
}
