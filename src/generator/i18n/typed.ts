import { isMap, isScalar, LineCounter, parseDocument, type Scalar, visit } from 'yaml';
import { type Diagnostic, warning } from '../diagnostics.ts';

/** A line of a catalogue on which YAML may take part of an unquoted text for a comment, a tag or an anchor. */
const suspect = /^[^#\n]*\S[ \t]+#|:[ \t]+[!&]/m;

/**
 * Puts quotes around each text that YAML would cut short, so that `translation: チャート #1 のヒット曲` is read as it was
 * typed. A `#` is text when a digit follows it, or when the entry's source has one too. No line moves.
 */
export function quoteTypedText(file: string, text: string): { text: string; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  if (!suspect.test(text)) return { text, diagnostics };
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error', lineCounter });
  const aliased = new Set<string>();
  visit(document, { Alias: (_, { source }) => void aliased.add(source) });
  let [mended, copied] = ['', 0];
  for (const { value: entry } of isMap(document.contents) ? document.contents.items : []) {
    if (!isMap(entry) || entry.flow) continue;
    for (const { key, value } of entry.items) {
      if (!isScalar(key) || !isScalar(value) || !key.range || !value.range) continue;
      const colon = text.indexOf(':', key.range[1]) + 1;
      const lineEnd = text.includes('\n', value.range[1]) ? text.indexOf('\n', value.range[1]) : text.length;
      const typed = text.slice(colon, lineEnd).trim();
      if (value.type !== 'PLAIN' || (typed.startsWith('#') && `${value.value}` !== '')) continue;
      const comment = text.slice(value.range[1], lineEnd).trim();
      const hashes = (name: string): number => `${entry.get(name)}`.split('#').length;
      const isText = /^#\d/.test(comment) || (comment !== '' && hashes('source') > hashes(`${key.value}`));
      if (isText || losesMark(value, aliased)) {
        mended += `${text.slice(copied, colon)} '${typed.replaceAll("'", "''")}'`;
        copied = lineEnd;
      } else if (/^#[^\s#]/.test(comment)) {
        const at = { file, line: lineCounter.linePos(lineEnd).line };
        const remedy = 'Put the whole text in quotes, or a space after the "#" of a comment.';
        diagnostics.push(warning('invalid-catalogue', at, `"${comment}" is read as a comment.`, remedy));
      }
    }
  }
  return { text: mended + text.slice(copied), diagnostics };
}

/** Text such as `!important` or `&nbsp;`, as against `!!str` or an anchor that is one word. */
function losesMark({ tag, anchor }: Scalar, aliased: Set<string>): boolean {
  return Boolean(tag?.startsWith('!') || (anchor && !aliased.has(anchor) && !/^[\w-]+$/.test(anchor)));
}
