import { basename, posix } from 'node:path';
import { slug } from 'github-slugger';
import { targetOf } from '../files/paths.ts';
import { type Move, note, placeOf, textAt } from '../move.ts';
import { isFile } from '../old/resolve.ts';
import { writePlaceholder } from '../placeholder.ts';
import type { Spec } from './listed.ts';
import { copySpec } from './move.ts';
import { downloadSpec, isUrl } from './remote.ts';

/** The `url` that a page gives to Redocusaurus's component, or the spec that it imports, as a URL or an old file. */
function ownSpec(move: Move, page: string, code: string): string | undefined {
  const [tag = ''] = /<(?:ApiDoc|Redoc)\b.*?\/>/s.exec(code) ?? [];
  const [, url] = /\burl\s*[:=]\s*\{?\s*(?:useBaseUrl\(\s*)?["'`]([^"'`$]+)["'`]/.exec(tag) ?? [];
  if (url && isUrl(url)) return url;
  const [, name] = /\bspec\s*[:=]\s*\{?\s*(\w+)/.exec(tag) ?? [];
  const [, from] = (name && new RegExp(`import\\s+${name}\\s+from\\s*["']([^"']+)`).exec(code)) || [];
  const file = from ? targetOf(move, page, from) : url && move.sources.get(posix.join('static', url));
  return file && isFile(file) ? file : undefined;
}

/** A React page that only shows a spec becomes a reference at its route. */
export async function replaceSpecPages(move: Move, specs: Spec[], pagesRoute: string): Promise<void> {
  for (const [place, { source: page }] of move.entries) {
    const code = textAt(move, placeOf(move, page));
    if (!place.startsWith('pages/') || !/["']@theme\/(?:useSpecData|ApiDoc|Redoc)["']/.test(code)) continue;
    const route = posix.join(pagesRoute, place.slice('pages/'.length).replace(/(?:\/?index)?\.\w+$/, ''));
    const [, id] = /(?:useSpecData\(\s*|<Redoc\b[^<>]*\bid=)["']([^"']+)/.exec(code) ?? [];
    const source = ownSpec(move, page, code);
    const listed = source ? undefined : specs.find((each) => each.id === id);
    if (!source && !listed) continue;
    for (const collection of [move.entries, move.files]) collection.delete(place);
    move.toRepair.delete(page);

    const name = slug(basename(route)) || 'api';
    let ownId = listed ? `${listed.id}-${name}` : name;
    while (specs.some((each) => each.id === ownId)) ownId += '-page';
    if (listed && listed.settings.route === undefined) listed.settings.route = route;
    else if (listed) specs.push({ ...listed, id: ownId, settings: { ...listed.settings, route }, isOfPage: true });
    else if (source) {
      const file = isUrl(source)
        ? await downloadSpec(move, { id: ownId, source, namedIn: page }, 'A placeholder keeps its URL.')
        : copySpec(move, source, `specs/${ownId}`);
      if (!file) {
        writePlaceholder(move, place, code);
        continue;
      }
      specs.push({ id: ownId, source, settings: { file, route }, isOfPage: true });
    }
    const message = `The reference of "${listed?.id ?? ownId}" took the place of this page.`;
    note(move, page, message, 'Put any text of its own in the spec\'s "notice".');
  }
}
