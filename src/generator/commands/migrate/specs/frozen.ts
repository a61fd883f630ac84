import { perObject } from '../../../../shared/memo.ts';
import { stringifyJson } from '../../../../shared/openapi.ts';
import { snapshotFormat } from '../../../sources/versions.ts';
import { type Move, note, textAt, toJson } from '../move.ts';
import { asOptions, type Options } from '../old/values.ts';
import type { DocsSet } from '../settings/docs.ts';
import { documentAt } from './document.ts';
import type { Spec } from './listed.ts';
import { type IsOwn, recoverSpec } from './recover.ts';

const embedTag = /<(?:Redoc|ApiDocMdx|ApiOperation|ApiSchema)\b([^<>]*)>/g;

/** Writes a spec as one file, without its internal parts. JSON is valid YAML too. */
function writeWhole(move: Move, file: unknown, place: string): boolean {
  const document = typeof file === 'string' && documentAt(move, file);
  if (document) move.files.set(place, `${stringifyJson(document, 2)}\n`);
  return Boolean(document);
}

/** Of the specs that share a folder, a page belongs to the first that has its title today, or else to the very first. */
function ownership(move: Move, specs: Spec[]): (spec: Spec) => IsOwn {
  const titlesOf = perObject(({ title, settings }: Spec) => {
    const schemas = Object.entries(documentAt(move, `${settings.file}`)?.components?.schemas ?? {});
    return new Set<unknown>([title, ...schemas.map(([name, schema]) => asOptions(schema).title ?? name)]);
  });
  return (spec) => {
    const sharers = specs.filter(({ generated }) => generated?.route === spec.generated?.route);
    return (title) =>
      sharers.length === 1 || (sharers.find((each) => titlesOf(each).has(title)) ?? sharers[0]) === spec;
  };
}

/** Gives each version the reference that its generated pages showed. Only the first set's versions can have one. */
export function freezeGeneratedPages(move: Move, specs: Spec[]): void {
  const ownedBy = ownership(move, specs);
  for (const spec of specs) {
    const { id, generated } = spec;
    for (const version of generated?.set.versions.slice(1) ?? []) {
      const recovered = generated && recoverSpec(move, version, generated.folder, ownedBy(spec));
      if (!recovered) continue;
      const place = `${version.prefix}specs/${id}.json`;
      move.files.set(place, toJson(recovered));
      if (generated.set.id === 'default' && writeWhole(move, place, place)) {
        generated.versions.add(version);
        continue;
      }
      move.files.delete(place);
      const remedy = 'Add its spec to "specs", with the route that it had, and remove the redirects from there.';
      note(move, version.folder, `This version has lost its own reference of "${id}".`, remedy);
    }
  }
}

/**
 * In Docusaurus every version embeds today's specs. A Gatefold version has its own copy of each that it embeds. Where
 * one has a reference, every version's record must list its specs.
 */
export function freezeSpecs(move: Move, settings: Options, specs: Spec[], first: DocsSet | undefined): void {
  const freeze = (prefix: string, id: string): void => {
    const place = `${prefix}specs/${id}.json`;
    if (!move.files.has(place)) writeWhole(move, asOptions(settings[id]).file, place);
  };
  for (const place of move.files.keys()) {
    const [prefix] = /^versions\/[^/]+\/(?=.*\.mdx?$)/.exec(place) ?? [];
    if (!prefix) continue;
    for (const [, attributes = ''] of textAt(move, place).matchAll(embedTag))
      freeze(prefix, /\bid=["']([^"']+)/.exec(attributes)?.[1] ?? Object.keys(settings)[0] ?? '');
  }
  if (!specs.some(({ generated }) => generated?.versions.size)) return;
  for (const { prefix } of first?.versions.slice(1) ?? []) {
    // The plain route of a reference is the latest version's, so those that were in no version join each.
    for (const { id, generated } of specs)
      if (generated?.set !== first && asOptions(settings[id]).route) freeze(prefix, id);
    const own = Object.entries(settings).filter(([id]) => move.files.has(`${prefix}specs/${id}.json`));
    const { order } = JSON.parse(textAt(move, `${prefix}version.json`));
    const record = { format: snapshotFormat, order, contentDir: 'content', specs: Object.fromEntries(own) };
    move.files.set(`${prefix}version.json`, toJson(record));
  }
}

/** Redocusaurus offers every spec for download, and Gatefold only one that has a route. */
export function keepDownloads(move: Move, specs: Spec[]): void {
  for (const { id, settings } of specs) {
    const place = `static/redocusaurus/${id}.yaml`;
    if (settings.route || settings.hideDownloadButton || move.files.has(place)) continue;
    if (!writeWhole(move, settings.file, place)) continue;
    const message = 'The downloads in static/redocusaurus/ keep their URLs, but are copies that no build updates.';
    note(move, undefined, message, 'Give each spec a "route" and redirect to its openapi.json, or delete them.');
  }
}
