import { type OpenApiDocument, setKey } from '../../shared/openapi.ts';
import type { Location } from '../diagnostics.ts';
import { fillVariables } from '../variables.ts';
import { type Catalogue, comparable, type Entry } from './catalogue.ts';
import { proseOf, withAllTags } from './prose.ts';

export interface TranslatedSpec {
  /** Shares with the original all that is not translated. */
  document: OpenApiDocument;
  /** Where the text at a path was translated, if it was. */
  locate(path: readonly string[]): Location | undefined;
}

export type SpecTranslator = (document: OpenApiDocument, id: string) => TranslatedSpec;

interface Found {
  catalogue: Catalogue;
  entry: Entry;
}

/**
 * Translates specs with all of one locale's catalogues. A translation serves every text that equals its source, and
 * one under the text's own key wins. Any other text stays as it is, so a stale translation is never shown.
 */
export function specTranslator(catalogues: Catalogue[], variables: Record<string, string>): SpecTranslator {
  const fill = (text: string): string => fillVariables(text, variables);
  const bySource = new Map<string, Found[]>();
  for (const catalogue of catalogues) {
    for (const entry of catalogue.entries) {
      if (entry.translation === '') continue;
      const source = comparable(fill(entry.previous ?? entry.source));
      bySource.set(source, [...(bySource.get(source) ?? []), { catalogue, entry }]);
    }
  }

  return (original, id) => {
    if (bySource.size === 0) return { document: original, locate: () => undefined };
    const document = { ...withAllTags(original) };
    const copies = new Set<unknown>([document]);
    const used = new Map<string, Found>();
    for (const { key, text, path } of proseOf(document)) {
      const all = bySource.get(comparable(text)) ?? [];
      const here = all.length > 1 ? all.filter(({ entry }) => fill(entry.key) === key) : [];
      const found = here.find(({ catalogue }) => catalogue.id === id) ?? here[0] ?? all[0];
      if (!found) continue;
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
