import { Document, isMap, parseDocument, YAMLMap } from 'yaml';
import { lazy, perObject } from '../../../shared/memo.ts';
import { type Catalogue, comparable, type Entry, type Held } from '../../i18n/catalogue.ts';
import type { Prose } from '../../i18n/prose.ts';
import { piecesOf } from '../../i18n/units/pieces.ts';
import { type Unit, unitId } from '../../i18n/units/unit.ts';
import { expandAliases, restoreAliases } from './aliases.ts';
import { commentsOf, type EntryNode, updated } from './entry-nodes.ts';
import { acceptAll, matchEntries, type Slot } from './match.ts';
import type { Finding, Review } from './review.ts';

/** Reviews one locale's spec catalogues. They are edited through `yaml`'s tree, which keeps comments and styles. */
export function reviewSpecs(locale: string, specs: Map<string, Prose[]>, catalogues: Catalogue[]): Review[] {
  // The tree is slow to make, and a report seldom needs it.
  const treeOf = perObject((catalogue: Catalogue): { document: Document; nodes: Map<string, EntryNode> } => {
    const document = parseDocument(catalogue.text, { schema: 'failsafe', uniqueKeys: false });
    expandAliases(document);
    const pairs = (isMap(document.contents) ? document.contents.items : []) as unknown as EntryNode[];
    return { document, nodes: new Map(pairs.map((pair) => [`${pair.key.value}`, pair])) };
  });
  const nodeOf = (held: Held | undefined): EntryNode | undefined =>
    held && treeOf(held.catalogue).nodes.get(held.entry.key);
  // An orphan that holds nothing of a translator's is dropped.
  const isKept = ({ state, entry, held }: Slot): boolean =>
    state !== 'orphaned' || entry.translation !== '' || commentsOf(nodeOf(held)).length > 0;
  const slots = matchEntries(specs, catalogues).filter(isKept);
  const acceptedSlots = lazy(() => acceptAll(specs, slots).filter(isKept));

  return [...new Set([...specs.keys(), ...catalogues.map(({ id }) => id)])].map((id): Review => {
    const catalogue = catalogues.find((one) => one.id === id);
    const file = catalogue?.file ?? `locales/${locale}/specs/${id}.yaml`;
    const own = slots.filter((slot) => slot.id === id);
    const lineOf = ({ held }: Slot): number | undefined =>
      held?.catalogue === catalogue ? catalogue?.lineOf([held?.entry.key ?? '']) : undefined;
    const findings = own.flatMap((slot): Finding[] =>
      slot.state === 'current' ? [] : [{ state: slot.state, locale, file, line: lineOf(slot), entry: slot.entry.key }],
    );
    const units = (): Unit[] => own.flatMap((slot) => unitOf(slot, file, lineOf(slot)));
    const rewrite: Review['rewrite'] = ({ accept, given }) => {
      const wanted = accept ? acceptedSlots().filter((slot) => slot.id === id) : own;
      const entries = wanted.map(({ entry }): Entry => {
        const translation = given?.get(idOf(id, entry));
        return translation === undefined ? entry : { ...entry, translation, previous: undefined };
      });
      if (summaryOf(entries) === summaryOf(catalogue?.entries ?? [])) return [];
      const document = catalogue ? treeOf(catalogue).document : new Document();
      const map = isMap(document.contents) ? document.contents : new YAMLMap();
      map.flow = false;
      map.items = entries.map((entry, index) => updated(nodeOf((wanted[index] as Slot).held), entry, index));
      document.contents = map;
      restoreAliases(document);
      return [[file, document.toString({ lineWidth: 0 })]];
    };
    return { file, findings, units, rewrite };
  });
}

const idOf = (spec: string, { key, source }: Entry): string => unitId(spec, key, source);

function unitOf({ id, entry, state }: Slot, file: string, line?: number): Unit[] {
  if (state === 'orphaned') return [];
  const [translation, previous] = [entry.translation, entry.previous].map((text) =>
    text ? piecesOf(text.trim()) : undefined,
  );
  return [
    {
      id: idOf(id, entry),
      file,
      line,
      context: entry.key,
      state,
      source: piecesOf(entry.source),
      translation,
      previous,
    },
  ];
}

function summaryOf(entries: Entry[]): string {
  return JSON.stringify(
    entries.map(({ key, source, previous, translation }) => [key, comparable(source), previous?.trim(), translation]),
  );
}
