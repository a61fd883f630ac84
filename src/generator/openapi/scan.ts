import { remember } from '../../shared/memo.ts';
import { isObject, type OpenApiDocument, schemaNameOf } from '../../shared/openapi.ts';
import { walkDocument } from './read/walk.ts';
import type { ApiSpec } from './spec.ts';

/** What must be known of the whole document before any one page can be made. */
export interface Scan {
  /** Schemas that are not components but that a `$ref` points at. */
  inner: Set<string>;
  hasDatasets: boolean;
  /** The paths of each URL, and of each text that may hold a link. */
  places: Map<string, string[][]>;
}

export const mayLink = /\]\s*[(:[]|<[a-z]|:\/\/|www\.|\w@\w|[`~] *mermaid/i;

const urlFields = new Set(['url', 'href', 'termsOfService', 'externalValue']);
const textFields = new Set(['description', 'summary', 'x-summary', 'title']);

export function scanDocument(document: OpenApiDocument): Scan {
  const scan: Scan = { inner: new Set(), hasDatasets: false, places: new Map() };
  const note = (text: string, path: string[]): number => remember(scan.places, text, () => []).push(path);
  walkDocument(document, (node, kind, path) => {
    scan.hasDatasets ||= 'x-dataset' in node;
    const { $ref } = node;
    if (kind === 'schema' && typeof $ref === 'string' && schemaNameOf($ref) === undefined) scan.inner.add($ref);
    for (const key in node) {
      const value = node[key];
      if (typeof value === 'string') {
        if (urlFields.has(key) || (textFields.has(key) && mayLink.test(value))) note(value, [...path, key]);
      } else if ((key === 'scopes' || key === 'x-enumDescriptions') && isObject(value)) {
        for (const [name, text] of Object.entries(value)) note(`${text}`, [...path, key, name]);
      }
    }
  });
  return scan;
}

/** Where a link in a text is written. Gatefold may have joined the text from several, or taken a title off it. */
export function placesOf(spec: ApiSpec, text: string, url: string): string[][] {
  const { places } = spec.scan();
  const isSource = (written: string): boolean =>
    written.includes(url) && mayLink.test(written) && text.includes(written.trim().slice(-40));
  return places.get(text) ?? [...places].flatMap(([written, paths]) => (isSource(written) ? paths : []));
}
