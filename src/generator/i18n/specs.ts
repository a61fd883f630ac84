import { addTo } from '../../shared/groups.ts';
import { type OpenApiDocument, setKey } from '../../shared/openapi.ts';
import type { Location } from '../diagnostics.ts';
import { fillVariables } from '../variables.ts';
import { type Catalogue, comparable, type Held } from './catalogue.ts';
import { type Prose, proseOf, withAllTags } from './prose.ts';
import { disagree, pairRenamed } from './renamed.ts';

export interface TranslatedSpec {
  /** Shares with the original all that is not translated. */
  document: OpenApiDocument;
  /** Where the text at a path was translated, if it was. */
  locate(path: readonly string[]): Location | undefined;
}

export type SpecTranslator = (document: OpenApiDocument, id: string) => TranslatedSpec;

/**
 * Translates specs with all of one locale's catalogues. A translation serves every text that equals its source, and
 * one under the text's own key wins. Any other text stays as it is, so a stale translation is never shown.
 */
export function specTranslator(catalogues: Catalogue[], variables: Record<string, string>): SpecTranslator {
  const fill = (text: string): string => fillVariables(text, variables);
  const bySource = new Map<string, Held[]>();
  for (const catalogue of catalogues) {
    for (const entry of catalogue.entries) {
      if (entry.translation === '') continue;
      const source = comparable(fill(entry.previous ?? entry.source));
      addTo(bySource, source, { catalogue, entry });
    }
  }

  return (original, id) => {
    if (bySource.size === 0) return { document: original, locate: () => undefined };
    const document = { ...withAllTags(original) };
    const copies = new Set<unknown>([document]);
    const used = new Map<string, Held>();
    const places = new Map<string, Prose[]>();
    for (const prose of proseOf(document)) addTo(places, comparable(prose.text), prose);
    const chosen = [...places].flatMap(([text, own]) => [...choose(own, bySource.get(text) ?? [], id, fill)]);
    for (const [{ path }, found] of chosen) {
      setOnCopy(document, path, fill(found.entry.translation), copies);
      used.set(JSON.stringify(path), found);
    }
    const locate = (path: readonly string[]): Location | undefined => {
      const found = used.get(JSON.stringify(path));
      return found && { file: found.catalogue.file, line: found.catalogue.lineOf([found.entry.key, 'translation']) };
    };
    return { document, locate };
  };
}

/** The entry that serves each place of one text: the one under its key, else under its key before a rename, else the first. */
function choose(places: Prose[], all: Held[], id: string, fill: (text: string) => string): Map<Prose, Held> {
  const [first] = all;
  if (!first || !disagree(all)) return new Map(first && places.map((place) => [place, first]));
  const byKey = new Map<string, Held>();
  for (const held of all) {
    if (held.catalogue.id === id || !byKey.has(fill(held.entry.key))) byKey.set(fill(held.entry.key), held);
  }
  const keys = new Set(places.map(({ key }) => key));
  const isPlaced = ({ entry }: Held): boolean => keys.has(fill(entry.key));
  // Another spec's entry has a place of its own there, unless this spec gathers that one's operations.
  const gathered = new Set([id, ...all.filter(isPlaced).map(({ catalogue }) => catalogue.id)]);
  const renamed = pairRenamed(
    places.filter(({ key }) => !byKey.has(key)),
    all.filter((held) => !isPlaced(held) && gathered.has(held.catalogue.id)),
  );
  return new Map(places.map((place) => [place, byKey.get(place.key) ?? renamed.get(place) ?? first]));
}

/** Sets a value, first copying each map and list on the way that is not yet a copy. */
function setOnCopy(root: object, path: string[], value: string, copies: Set<unknown>): void {
  let holder = root as Record<string, unknown>;
  for (const key of path.slice(0, -1)) {
    let member = holder[key] as object;
    if (!copies.has(member)) {
      member = Array.isArray(member) ? [...member] : { ...member };
      copies.add(member);
      setKey(holder, key, member);
    }
    holder = member as Record<string, unknown>;
  }
  setKey(holder, path.at(-1) as string, value);
}
