import { type Catalogue, comparable, type Entry, madeFrom } from '../../i18n/catalogue.ts';
import type { Prose } from '../../i18n/prose.ts';

/** An entry as it stands in a catalogue. */
export interface Held {
  catalogue: Catalogue;
  entry: Entry;
}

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
  for (const held of translated)
    bySource.set(madeFrom(held.entry), [...(bySource.get(madeFrom(held.entry)) ?? []), held]);

  // The same key and text; then the same text under another key; then the same key with a changed text.
  match((use) => {
    const held = heldAt(use);
    return held?.entry.translation && comparable(held.entry.source) === use.text ? held : undefined;
  });
  const moved = (use: Use): Held[] => (covered.has(use.text) ? [] : (bySource.get(use.text) ?? []));
  match((use) => moved(use).find((held) => free.has(held) && held.catalogue.id === use.id));
  match((use) => moved(use).find((held) => free.has(held)));
  match((use) => (heldAt(use)?.entry.translation ? heldAt(use) : undefined));
  match((use) => (covered.has(use.text) ? undefined : heldAt(use)));

  const slots = uses.flatMap((use): Slot[] => {
    const held = matched.get(use);
    if (!held && covered.has(use.text)) return [];
    covered.add(use.text);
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
