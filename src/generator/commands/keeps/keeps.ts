import { existsSync, statSync } from 'node:fs';
import { posix, relative, resolve, sep } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { type Diagnostic, error } from '../../diagnostics.ts';
import type { Refusal } from '../../gate/names.ts';
import { nearest } from '../../nearest.ts';
import { realPath } from '../../paths.ts';
import type { Plan } from '../../plan.ts';
import { cleanRoute, decode, routeKey } from '../../urls.ts';
import { createAnswers } from './answers.ts';
import { type OldUrl, readOldBuild } from './old-build.ts';
import { readOldSitemap } from './old-sitemap.ts';

export interface Kept {
  urls: number;
  lostUrls: number;
  /** Those of the URLs that answer. */
  anchors: number;
  lostAnchors: number;
}

function readOld(path: string, { sources: { config } }: Plan): OldUrl[] | Refusal {
  const remedy = 'Name the folder of an earlier build, or its sitemap.xml. Nothing is fetched: save a sitemap first.';
  if (!existsSync(path)) return { problem: 'This does not exist.', remedy };
  const isFolder = statSync(path).isDirectory();
  const urls = isFolder ? readOldBuild(path, decode(config.baseUrl), config.locales) : readOldSitemap(path);
  const isEmpty = Array.isArray(urls) && !urls.some(({ file }) => !isFolder || file.endsWith('.html'));
  return isEmpty ? { problem: 'This has no pages, so it would prove nothing.', remedy } : urls;
}

/** The page that a lost route most likely became: one of the same name, or of a like route, or else the nearest above. */
function likelyTarget(route: string, routes: string[]): string {
  const nameOf = (path: string): string => posix.basename(cleanRoute(path)).replace(/[-_]/g, '').toLowerCase();
  const namesakes = routes.filter((other) => nameOf(other) === nameOf(route));
  if (namesakes.length > 0) return closest(route, namesakes);
  const folder = posix.dirname(route);
  const siblings = routes.filter((other) => posix.dirname(other) === folder).map((other) => posix.basename(other));
  const sibling = nearest(posix.basename(route), siblings);
  if (sibling !== undefined) return posix.join(folder, sibling);
  const above = routes.filter((other) => route.startsWith(`${other}/`));
  return above.sort((a, b) => b.length - a.length)[0] ?? '/';
}

function remedyFor({ path, file }: OldUrl, { site, sources: { config } }: Plan): string {
  const base = decode(config.baseUrl);
  if (!`${path}/`.startsWith(base)) return `The site is now under ${base}. Restore "baseUrl", or redirect on the host.`;
  const [first = '', ...rest] = path.slice(base.length).split('/');
  if (!file.endsWith('.html') && file.endsWith(posix.basename(path))) {
    return `Put the file at static/${path.slice(base.length)}.`;
  }
  // A redirect is written once, and applies in every locale.
  const route = config.locales.includes(first, 1) ? `/${rest.join('/')}` : `/${path.slice(base.length)}`;
  const routes = site.locales[0]?.pages.map(({ plan }) => routeKey(plan.route)) ?? [];
  const [from, to] = [route, likelyTarget(route, routes)].map((text) => JSON.stringify(text));
  return `Restore the page, or add { from: ${from}, to: ${to} } to "redirects".`;
}

/** Reports each URL and anchor of an earlier build or sitemap that the planned site does not answer. */
export function checkKeeps(plan: Plan, root: string, typed: string): { kept?: Kept; diagnostics: Diagnostic[] } {
  const at = (file: string): { file: string } => ({ file: relative(root, file).replaceAll(sep, '/') || '.' });
  const path = realPath(resolve(typed));
  const old = readOld(path, plan);
  if (!Array.isArray(old)) return { diagnostics: [error('invalid-old-site', at(path), old.problem, old.remedy)] };
  const answer = createAnswers(plan);
  const kept: Kept = { urls: old.length, lostUrls: 0, anchors: 0, lostAnchors: 0 };
  const diagnostics = old.flatMap((url) => {
    const found = answer(url.path);
    if (!found) {
      kept.lostUrls++;
      return error('lost-url', at(url.file), `${url.path} no longer answers.`, remedyFor(url, plan));
    }
    const lost = url.anchors.filter((id) => !found.hasAnchor(id));
    kept.anchors += url.anchors.length;
    kept.lostAnchors += lost.length;
    if (lost.length === 0) return [];
    const named = lost.slice(0, 5).map((id) => `#${id}`);
    const more = lost.length > named.length ? ` and ${lost.length - named.length} more` : '';
    const remedy = `End the heading that took its place with {#${lost[0]}}, or write <a id="${lost[0]}"></a> there.`;
    const message = `${url.path} no longer has ${named.join(', ')}${more}.`;
    return error('lost-anchor', found.page?.source ?? at(url.file), message, remedy);
  });
  return { kept, diagnostics };
}
