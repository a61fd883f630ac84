import { entriesOf, getKey, objectFrom, stringifyJson } from '../../../shared/openapi.ts';
import { type UiTexts, uiSections } from '../../i18n/ui.ts';
import type { Finding, Review } from './review.ts';

/** For each section of `ui.json`: the keys that need a translation, and all that may have one. */
export type UiNeeds = Record<keyof UiTexts, { needed: string[]; known: Set<string>; sources?: Record<string, string> }>;

export function reviewUi(locale: string, file: string, held: UiTexts, needs: UiNeeds): Review {
  const findings: Finding[] = [];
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
    for (const [key] of kept) if (!known.has(key)) report('orphaned', key);
    return [section, objectFrom([...kept, ...added.map((key): [string, string] => [key, ''])])];
  });
  return {
    file,
    findings,
    synced: () => (changed ? `${stringifyJson(Object.fromEntries(sections), 2)}\n` : undefined),
  };
}
