import { Document, isMap, isNode, isScalar, Pair, parseDocument, Scalar, visit, YAMLMap } from 'yaml';
import { lazy } from '../../../shared/memo.ts';
import { type Catalogue, comparable, type Entry, type Held } from '../../i18n/catalogue.ts';
import type { Prose } from '../../i18n/prose.ts';
import { expandAliases, restoreAliases } from './aliases.ts';
import { acceptAll, matchEntries, type Slot } from './match.ts';
import type { Finding, Review } from './review.ts';

type EntryNode = Pair<Scalar, YAMLMap>;

/** Reviews one locale's spec catalogues. They are edited through `yaml`'s tree, which keeps comments and styles. */
export function reviewSpecs(locale: string, specs: Map<string, Prose[]>, catalogues: Catalogue[]): Review[] {
  const trees = new Map<Catalogue, { document: Document; nodes: Map<string, EntryNode> }>();
  for (const catalogue of catalogues) {
    const document = parseDocument(catalogue.text, { schema: 'failsafe', uniqueKeys: false });
    expandAliases(document);
    const pairs = (isMap(document.contents) ? document.contents.items : []) as unknown as EntryNode[];
    trees.set(catalogue, { document, nodes: new Map(pairs.map((pair) => [`${pair.key.value}`, pair])) });
  }
  const nodeOf = (held: Held | undefined): EntryNode | undefined =>
    held && trees.get(held.catalogue)?.nodes.get(held.entry.key);
  // An orphan that holds nothing of a translator's is dropped.
  const isKept = ({ state, entry, held }: Slot): boolean =>
    state !== 'orphaned' || entry.translation !== '' || commentsOf(nodeOf(held)).length > 0;
  const slots = matchEntries(specs, catalogues).filter(isKept);
  const acceptedSlots = lazy(() => acceptAll(specs, slots).filter(isKept));

  return [...new Set([...specs.keys(), ...catalogues.map(({ id }) => id)])].map((id): Review => {
    const catalogue = catalogues.find((one) => one.id === id);
    const file = catalogue?.file ?? `locales/${locale}/specs/${id}.yaml`;
    const own = slots.filter((slot) => slot.id === id);
    const findings = own.flatMap(({ state, entry, held }): Finding[] => {
      const line = held?.catalogue === catalogue ? catalogue?.lineOf([held?.entry.key ?? '']) : undefined;
      return state === 'current' ? [] : [{ state, locale, file, line, entry: entry.key }];
    });
    const synced = (accept: boolean): string | undefined => {
      const wanted = accept ? acceptedSlots().filter((slot) => slot.id === id) : own;
      const entries = wanted.map(({ entry }) => entry);
      if (summaryOf(entries) === summaryOf(catalogue?.entries ?? [])) return undefined;
      const document = (catalogue && trees.get(catalogue)?.document) ?? new Document();
      const map = isMap(document.contents) ? document.contents : new YAMLMap();
      map.flow = false;
      map.items = entries.map((entry, index) => updated(nodeOf((wanted[index] as Slot).held), entry, index));
      document.contents = map;
      restoreAliases(document);
      return document.toString({ lineWidth: 0 });
    };
    return { file, findings, synced };
  });
}

function summaryOf(entries: Entry[]): string {
  return JSON.stringify(entries.map(({ key, source, previous }) => [key, comparable(source), previous?.trim()]));
}

function commentsOf(pair: Pair | undefined): string[] {
  const found: string[] = [];
  for (const part of [pair?.key, pair?.value]) {
    visit(isNode(part) ? part : null, (_, node) => {
      if (isNode(node)) found.push(...[node.commentBefore, node.comment].filter((text) => typeof text === 'string'));
    });
  }
  return found;
}

/** The comments of a field that goes are kept above the next one. */
function remove(fields: YAMLMap, name: string): void {
  const index = fields.items.findIndex(({ key }) => isScalar(key) && key.value === name);
  if (index < 0) return;
  const comments = commentsOf(fields.items.splice(index, 1)[0]);
  const heir = (fields.items[index] ?? fields.items.at(-1))?.key as Scalar;
  if (comments.length > 0) heir.commentBefore = [...comments, heir.commentBefore ?? []].flat().join('\n');
}

function scalarOf(text: string): Scalar {
  const scalar = new Scalar(text);
  if (text.includes('\n')) scalar.type = 'BLOCK_LITERAL';
  // Unquoted, these would be read back as nothing, or in other letter case.
  else if (/^(|~|null|true|false)$/i.test(text)) scalar.type = 'QUOTE_DOUBLE';
  return scalar;
}

function updated(existing: EntryNode | undefined, entry: Entry, index: number): EntryNode {
  const pair = existing && isMap(existing.value) ? existing : new Pair(new Scalar(entry.key), new YAMLMap());
  const fields = pair.value as YAMLMap;
  Object.assign(pair.key, { value: entry.key, spaceBefore: index > 0 });
  for (const [position, name] of (['source', 'previous', 'translation'] as const).entries()) {
    const [text, old] = [entry[name], fields.get(name, true)];
    if (text === undefined) remove(fields, name);
    else if (!fields.has(name)) fields.items.splice(position, 0, new Pair(new Scalar(name), scalarOf(text)));
    else if (isScalar(old) && comparable(`${old.value}`) !== comparable(text)) {
      Object.assign(old, { value: text, type: scalarOf(text).type });
    }
  }
  return pair;
}
