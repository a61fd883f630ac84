import { stringifyJson } from '../../../../shared/openapi.ts';
import { readSpec } from '../../../openapi/read/index.ts';
import type { ReadFile } from '../../../sources/read.ts';
import { type Move, textAt } from '../move.ts';
import { asOptions, type Options } from '../old/values.ts';

const embedTag = /<(?:Redoc|ApiDocMdx|ApiOperation|ApiSchema)\b([^<>]*)>/g;

/** In Docusaurus every version shows today's specs. A Gatefold version has its own copy of each that it embeds. */
export function freezeEmbeddedSpecs(move: Move, specs: Options): void {
  const read: ReadFile = (file) =>
    move.files.has(file)
      ? { text: textAt(move, file) }
      : { problem: `"${file}" does not exist.`, remedy: '', absent: true };
  for (const place of move.files.keys()) {
    const [prefix] = /^versions\/[^/]+\/(?=.*\.mdx?$)/.exec(place) ?? [];
    for (const [, attributes = ''] of prefix ? textAt(move, place).matchAll(embedTag) : []) {
      const id = /\bid=["']([^"']+)/.exec(attributes)?.[1] ?? Object.keys(specs)[0] ?? '';
      const [{ file }, frozen] = [asOptions(specs[id]), `${prefix}specs/${id}.json`];
      const document =
        !move.files.has(frozen) && typeof file === 'string' && readSpec(file, { read, variables: {} }).document;
      if (document) move.files.set(frozen, `${stringifyJson(document, 2)}\n`);
    }
  }
}
