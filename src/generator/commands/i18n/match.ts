import { addTo } from '../../../shared/groups.ts';
import { type Catalogue, comparable, type Entry, type Held, madeFrom, readCatalogue } from '../../i18n/catalogue.ts';
import type { Prose } from '../../i18n/prose.ts';
import { disagree, pairRenamed } from '../../i18n/renamed.ts';

/** An entry as it should stand in the catalogue of spec `id`. */
export interface Slot {
  id: string;
  entry: Entry;
  state: 'current' | 'missing' | 'stale' | 'orphaned';
  /** The entry that it continues, with its comments. */
  held?: Held;
}

interface Use {
  id: string;
  key: string;
  text: string;
}

const addressOf = (id: string, key: string): string => `${id}\n${key}`;

/** Matches one locale's entries with the specs' texts, so that each distinct text has an entry and none is lost. */
export function matchEntries(specs: Map<string, Prose[]>, catalogues: Catalogue[]): Slot[] {
  // Shared text goes to the smallest spec that has it: the topic, rather than a spec that gathers many.
  const uses: Use[] = [...specs]
    .sort(([, a], [, b]) => a.length - b.length)
    .flatMap(([id, prose]) => prose.map(({ key, text }) => ({ id, key, text: comparable(text) })));
  const all = catalogues.flatMap((catalogue) => catalogue.entries.map((entry): Held => ({ catalogue, entry })));
  const byAddress = new Map(all.map((held) => [addressOf(held.catalogue.id, held.entry.key), held]));
  const heldAt = (use: Use): Held | undefined => byAddress.get(addressOf(use.id, use.key));
  const free = new Set(all);
  const matched = new Map<Use, Held>();
  const covered = new Set<string>();
  const match = (pick: (use: Use) => Held | undefined): void => {
    for (const use of uses) {
      const held = matched.has(use) ? undefined : pick(use);
      if (!held || !free.delete(held)) continue;
      matched.set(use, held);
      covered.add(use.text);
    }
  };
  const translated = all.filter(({ entry }) => entry.translation !== '');
  const bySource = new Map<string, Held[]>();
  for (const held of translated) addTo(bySource, madeFrom(held.entry), held);
  const disputed = new Set([...bySource].filter(([, own]) => disagree(own)).map(([text]) => text));

  // The same key and text; then a renamed key; then the same text under another key; then the same key with a changed text.
  match((use) => {
    const held = heldAt(use);
    return held?.entry.translation && comparable(held.entry.source) === use.text ? held : undefined;
  });
  // A text with several translations has an entry for each of its keys, so that none depends on the others' order.
  const keyed = new Set([...matched.keys()].map(({ text, key }) => addressOf(text, key)));
  const needsOwn = ({ text, key }: Use): boolean => disputed.has(text) && !keyed.has(addressOf(text, key));
  const renamed = new Map(
    [...disputed].flatMap((text) => [
      ...pairRenamed(
        uses.filter((use) => use.text === text && needsOwn(use)),
        (bySource.get(text) ?? []).filter((held) => free.has(held)),
      ),
    ]),
  );
  match((use) => renamed.get(use));
  const moved = (use: Use): Held[] => (covered.has(use.text) ? [] : (bySource.get(use.text) ?? []));
  match((use) => moved(use).find((held) => free.has(held) && held.catalogue.id === use.id));
  match((use) => moved(use).find((held) => free.has(held)));
  match((use) => (heldAt(use)?.entry.translation ? heldAt(use) : undefined));
  match((use) => (covered.has(use.text) ? undefined : heldAt(use)));

  for (const { text, key } of matched.keys()) keyed.add(addressOf(text, key));
  const slots = uses.flatMap((use): Slot[] => {
    const held = matched.get(use);
    if (!held && covered.has(use.text) && !needsOwn(use)) return [];
    covered.add(use.text);
    keyed.add(addressOf(use.text, use.key));
    // A new entry starts from a translation of the same text, or from the one that its key had.
    const basis = held?.entry.translation ? held : (bySource.get(use.text)?.[0] ?? heldAt(use));
    const translation = basis?.entry.translation ?? '';
    const previous = basis && translation && madeFrom(basis.entry) !== use.text ? madeFrom(basis.entry) : undefined;
    const state = translation === '' ? 'missing' : previous === undefined ? 'current' : 'stale';
    return [{ id: use.id, entry: { key: use.key, source: use.text, previous, translation }, state, held }];
  });

  const taken = new Set(slots.map(({ id, entry }) => addressOf(id, entry.key)));
  for (const held of free) {
    let { key } = held.entry;
    while (taken.has(addressOf(held.catalogue.id, key))) key += ' (old)';
    taken.add(addressOf(held.catalogue.id, key));
    slots.push({ id: held.catalogue.id, entry: { ...held.entry, key }, state: 'orphaned', held });
  }
  return slots;
}

/** The slots once every stale translation counts as current. A text may then have several, so they are matched again. */
export function acceptAll(specs: Map<string, Prose[]>, slots: Slot[]): Slot[] {
  const origins = new Map<Entry, Held | undefined>();
  const accepted = [...new Set(slots.map(({ id }) => id))].map((id) => {
    const own = slots.filter((slot) => slot.id === id);
    const entries = own.map(({ entry, state, held }) => {
      const copy = state === 'stale' ? { ...entry, previous: undefined } : entry;
      origins.set(copy, held);
      return copy;
    });
    return { ...readCatalogue(id, ''), id, entries };
  });
  return matchEntries(specs, accepted).map((slot) => ({ ...slot, held: slot.held && origins.get(slot.held.entry) }));
}
