import { escapeAttribute, escapeText } from '../../../shared/escape.ts';
import { addTo } from '../../../shared/groups.ts';
import type { Term, Terms } from '../../i18n/terms.ts';
import { codesOf, type Piece } from '../../i18n/units/pieces.ts';
import type { Unit } from '../../i18n/units/unit.ts';

/** XML cannot hold most control characters, even as references. */
const text = (typed: string): string =>
  escapeText(typed.toWellFormed().replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '\ufffd')).replaceAll('>', '&gt;');

/** Each placeholder has the number of the same one in `source`. It also holds its text, for tools that drop tags. */
function inline(pieces: Piece[], source: Piece[]): string {
  const unused: (string | undefined)[] = codesOf(source);
  return pieces
    .map((piece) => {
      if (typeof piece === 'string') return text(piece);
      const found = unused.indexOf(piece.code);
      const index = found < 0 ? unused.length : found;
      unused[index] = undefined;
      return `<ph id="${index + 1}">${text(piece.code)}</ph>`;
    })
    .join('');
}

const termLine = ({ term, translations }: Term): string => `${term} = ${translations.join(' / ')}`;

function transUnit({ id, line, context, state, source, translation, previous }: Unit, terms: Terms): string[] {
  const earlier = previous ?? source;
  const where = [
    line && `<context context-type="linenumber">${line}</context>`,
    `<context context-type="element">${text(context)}</context>`,
  ];
  const lines = [
    `<source>${inline(source, source)}</source>`,
    state === 'current' && translation && `<target state="translated">${inline(translation, source)}</target>`,
    `<context-group name="${id}" purpose="location">${where.filter(Boolean).join('')}</context-group>`,
    `<note from="context">${text(context)}</note>`,
    ...terms.usedIn(source).map((term) => `<note from="terms">${text(termLine(term))}</note>`),
    state === 'stale' &&
      translation &&
      `<alt-trans alttranstype="previous-version">${previous ? `<source>${inline(previous, previous)}</source>` : ''}<target>${inline(translation, earlier)}</target></alt-trans>`,
  ];
  return [
    `<trans-unit id="${id}" xml:space="preserve">`,
    ...lines.flatMap((one) => (one ? `  ${one}` : [])),
    '</trans-unit>',
  ];
}

/** One locale's units as XLIFF 1.2, with a `<file>` for each guide and catalogue. */
export function writeXliff(units: Unit[], [from, to]: [string, string], terms: Terms): string {
  const byFile = new Map<string, Unit[]>();
  for (const unit of units) addTo(byFile, unit.file, unit);
  const list = text(terms.all.map(termLine).join('\n'));
  const glossary = list
    ? [`<header><glossary><internal-file form="text/plain">${list}</internal-file></glossary></header>`]
    : [];
  const files = [...byFile].flatMap(([file, own], index) => [
    `<file original="${escapeAttribute(file)}" source-language="${from}" target-language="${to}" datatype="x-markdown">`,
    ...(index === 0 ? glossary : []),
    '<body>',
    ...own.flatMap((unit) => transUnit(unit, terms)),
    '</body>',
    '</file>',
  ]);
  const head = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">',
  ];
  return [...head, ...files, '</xliff>\n'].join('\n');
}
