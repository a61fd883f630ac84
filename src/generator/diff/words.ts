import { type Change, type Phrase, sentenceOf } from '../../shared/changes.ts';
import { en } from '../../theme/strings/en.ts';
import { code, literal } from '../markdown/write.ts';

/** A phrase as Markdown. Its plain parts keep the spaces at their ends. */
export function phraseMarkdown(phrase: Phrase): string {
  return phrase.map((piece) => (typeof piece === 'string' ? literal(piece) : code(piece.code))).join('');
}

export function phraseText(phrase: Phrase): string {
  const quoted = (name: string): string => (/^".*"$/.test(name) ? name : `"${name}"`);
  return phrase.map((piece) => (typeof piece === 'string' ? piece : quoted(piece.code))).join('');
}

/** A change as the commands print it. */
export const messageOf = (change: Change): string => phraseText(sentenceOf(change, en));
