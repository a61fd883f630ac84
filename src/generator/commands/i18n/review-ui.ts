import { entriesOf, getKey, objectFrom, stringifyJson } from '../../../shared/openapi.ts';
import { type UiTexts, uiSections } from '../../i18n/ui.ts';
import { piecesOf } from '../../i18n/units/pieces.ts';
import { type Unit, unitId } from '../../i18n/units/unit.ts';
import type { Finding, Review } from './review.ts';

/** For each section of `ui.json`: the keys that need a translation, and all that may have one. */
export type UiNeeds = Record<keyof UiTexts, { needed: string[]; known: Set<string>; sources?: Record<string, string> }>;

export function reviewUi(locale: string, file: string, held: UiTexts, needs: UiNeeds): Review {
  const findings: Finding[] = [];
  const units: (() => Unit)[] = [];
  let changed = false;
  const sections = uiSections.map((section): [string, Record<string, string>] => {
    const { needed, known, sources } = needs[section];
    const kept = entriesOf(held[section]).filter(([key, text]) => text.trim() !== '' || known.has(key));
    const added = needed.filter((key) => getKey(held[section], key) === undefined);
    changed ||= added.length > 0 || kept.length < Object.keys(held[section]).length;
    const report = (state: Finding['state'], key: string): void => {
      findings.push({ state, locale, file, entry: `${section} > ${key}`, source: getKey(sources, key) });
    };
    for (const key of needed) if (!getKey(held[section], key)?.trim()) report('missing', key);
    for (const key of needed) {
      const [source, text] = [getKey(sources, key) ?? key, getKey(held[section], key)?.trim()];
      const context =
        section === 'labels' ? 'a label of the navbar, a sidebar, the footer or a setting' : `the theme's text ${key}`;
      const state = text ? 'current' : 'missing';
      units.push(() => ({
        id: unitId(section, key),
        file,
        context,
        state,
        source: piecesOf(source),
        translation: text ? piecesOf(text) : undefined,
      }));
    }
    for (const [key] of kept) if (!known.has(key)) report('orphaned', key);
    return [section, objectFrom([...kept, ...added.map((key): [string, string] => [key, ''])])];
  });
  const rewrite: Review['rewrite'] = ({ given }) => {
    const filled = sections.map(([section, texts]) => {
      const entries = entriesOf(texts).map(([key, text]): [string, string] => [
        key,
        given?.get(unitId(section, key)) ?? text,
      ]);
      return [section, objectFrom(entries)];
    });
    const [before, after] = [sections, filled].map((all) => `${stringifyJson(Object.fromEntries(all), 2)}\n`);
    return changed || before !== after ? [[file, after ?? '']] : [];
  };
  return { file, findings, units: () => units.map((make) => make()), rewrite };
}
