import { stringifyJson } from '../../../../shared/openapi.ts';
import { readSpec } from '../../../openapi/read/index.ts';
import type { ReadFile } from '../../../sources/read.ts';
import { type Move, note, textAt } from '../move.ts';
import { asOptions, type Options } from '../old/values.ts';
import type { Spec } from './specs.ts';

const embedTag = /<(?:Redoc|ApiDocMdx|ApiOperation|ApiSchema)\b([^<>]*)>/g;

/** Writes a spec as one file, without its internal parts. JSON is valid YAML too. */
function writeWhole(move: Move, spec: unknown, place: string): boolean {
  const read: ReadFile = (file) =>
    move.files.has(file)
      ? { text: textAt(move, file) }
      : { problem: `"${file}" does not exist.`, remedy: '', absent: true };
  const { file } = asOptions(spec);
  const document =
    !move.files.has(place) && typeof file === 'string' && readSpec(file, { read, variables: {} }).document;
  if (document) move.files.set(place, `${stringifyJson(document, 2)}\n`);
  return Boolean(document);
}

/** In Docusaurus every version shows today's specs. A Gatefold version has its own copy of each that it embeds. */
export function freezeEmbeddedSpecs(move: Move, specs: Options): void {
  for (const place of move.files.keys()) {
    const [prefix] = /^versions\/[^/]+\/(?=.*\.mdx?$)/.exec(place) ?? [];
    for (const [, attributes = ''] of prefix ? textAt(move, place).matchAll(embedTag) : []) {
      const id = /\bid=["']([^"']+)/.exec(attributes)?.[1] ?? Object.keys(specs)[0] ?? '';
      writeWhole(move, specs[id], `${prefix}specs/${id}.json`);
    }
  }
}

/** Redocusaurus offers every spec for download, and Gatefold only one that has a route. */
export function keepDownloads(move: Move, specs: Spec[]): void {
  for (const { id, settings } of specs) {
    if (settings.route || settings.hideDownloadButton || !writeWhole(move, settings, `static/redocusaurus/${id}.yaml`))
      continue;
    const message = 'The downloads in static/redocusaurus/ keep their URLs, but are copies that no build updates.';
    note(move, undefined, message, 'Give each spec a "route" and redirect to its openapi.json, or delete them.');
  }
}
