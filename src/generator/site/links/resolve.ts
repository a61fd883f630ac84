import { posix } from 'node:path';
import { remember } from '../../../shared/memo.ts';
import type { Target } from '../../../theme/model.ts';
import type { Diagnostic, Location } from '../../diagnostics.ts';
import type { VersionFiles } from '../../load/scan.ts';
import type { Reference } from '../../markdown/document.ts';
import { suggest } from '../../nearest.ts';
import { isGuideFile } from '../../sources/layout.ts';
import { decode, routeKey, withFragment } from '../../urls.ts';
import type { Edition } from '../editions.ts';
import type { Guide } from '../guides.ts';
import type { PagePlan } from '../pages/plan.ts';
import type { RouteTable } from '../routes.ts';
import { leadsIntoUnreadSpec } from '../unread-specs.ts';
import { toApi } from './api.ts';
import type { Assets } from './assets.ts';
import { isDiagram, toMermaid } from './diagrams.ts';
import { assetCandidates, guideCandidates } from './files.ts';
import type { SpecLinks } from './report.ts';
import { toPage, toRoute } from './routes.ts';

export interface LinkSite {
  /** By locale. */
  tables: Map<string, RouteTable>;
  /** By the original's file. */
  guides: Map<string, Guide>;
  assets: Assets;
  /** The files that each version's links and images have named: what a snapshot of it must keep. */
  linkedFiles: Map<VersionFiles, Set<string>>;
  /** How many have been reported so far. */
  brokenLinks: number;
  /** Where each outside or `pathname:` link is written, by its URL. */
  unchecked: Map<string, () => Location>;
  specLinks: SpecLinks;
}

/** Where a link is written. The navbar and the sidebars are on no page, and count as being at the root. */
export interface Origin {
  site: LinkSite;
  edition: Edition;
  page?: PagePlan;
}

export interface Resolution {
  target: Target;
  /** The remedy is a function, since looking for a likely correction is slow. */
  fault?: Pick<Diagnostic, 'code' | 'severity' | 'message'> & { remedy(): string };
}

export type Typed = Pick<Reference, 'kind' | 'url' | 'file'>;

/** A URL in parts. `path` and `fragment` are decoded; `query` is as typed, with its question mark. */
export interface Parts {
  path: string;
  query: string;
  fragment: string;
}

/** A link that leads nowhere is shown as plain text, so no dead link is published. */
export function broken(code: string, message: string, remedy: () => string): Resolution {
  return {
    target: { kind: 'page' },
    fault: { code, severity: code === 'unsafe-link' ? 'warning' : 'error', message, remedy },
  };
}

export function resolveReference(reference: Typed, origin: Origin): Resolution {
  if (isDiagram(reference)) return toMermaid(origin);
  const found = resolveUrl(reference, origin);
  if (found.fault?.code === 'broken-link' && leadsIntoUnreadSpec(reference.url, origin.edition.sources))
    return { target: found.target };
  // In `./C# minor.md`, the sign is part of a file's name, and starts no fragment.
  const [, name, fragment = ''] = (found.fault && /^(.*[#?].*?\.[a-z]\w*)(#.*)?$/i.exec(reference.url)) || [];
  const asName =
    name && resolveUrl({ ...reference, url: name.replace(/[#?]/g, encodeURIComponent) + fragment }, origin);
  return asName && asName.target.url !== undefined ? asName : found;
}

function resolveUrl(reference: Typed, origin: Origin): Resolution {
  const url = reference.url.trim().replace(/[\t\n\r]/g, '');
  const isImage = reference.kind === 'image';
  if (url === '')
    return broken(
      isImage ? 'missing-image' : 'broken-markdown-link',
      `The ${reference.kind} has no URL.`,
      () => 'Add one.',
    );
  const scheme = /^\p{Cc}*([a-z][a-z\d+.-]*):/iu.exec(url)?.[1]?.toLowerCase();
  if (scheme === 'pathname') {
    origin.site.assets.linked.add(posix.join('static', decode(url.replace(/^pathname:|[?#].*/gi, ''))));
    const rooted = url.replace(/^pathname:\/\/(\/?)/i, (_, root) => root && origin.edition.urls.file(''));
    return { target: { kind: 'asset', url: rooted } };
  }
  if (scheme === 'api') return toApi({ ...reference, url }, origin);
  if (scheme === 'javascript' || scheme === 'vbscript' || (scheme === 'data' && !isImage)) {
    return broken('unsafe-link', `A "${scheme}:" link is shown as text.`, () => 'Link to a page or a file.');
  }
  // Windows starts a path with its drive's letter.
  if (scheme?.length === 1 || (scheme === 'file' && isImage)) {
    const message = `"${url}" is a path on one computer.`;
    return broken(isImage ? 'missing-image' : 'broken-link', message, () => 'Copy the file into the site.');
  }
  if (scheme || url.startsWith('//')) return { target: { kind: 'external', url } };

  const [, path = '', query = '', fragment = ''] = /^([^?#]*)(\?[^#]*)?#?(.*)$/s.exec(url) ?? [];
  const parts = { path: decode(path).replaceAll('\\', '/'), query, fragment: decode(fragment) };
  if (isImage) {
    const asset = toAsset(reference, parts, origin);
    // A spec's image is often on the site that the spec was written for, and is then a broken link like its others.
    return (
      asset ?? missingFile(isInSpec(reference) ? 'broken-link' : 'missing-image', 'image', reference, parts, origin)
    );
  }
  if (isGuideFile(parts.path)) return toGuide(reference, parts, origin);
  // A dot file's whole name counts as one.
  const extension = /\.[^./]+$/.exec(parts.path)?.[0];
  const asset =
    extension && (extension !== '.html' || parts.path.startsWith('/')) ? toAsset(reference, parts, origin) : undefined;
  if (asset) return asset;
  if (parts.path.startsWith('@site/')) return missingFile('broken-markdown-link', 'file', reference, parts, origin);
  const found = toRoute(reference, parts, origin) ?? missingFile('broken-link', 'file', reference, parts, origin);
  if (found.target.url !== undefined || !/^www\.|^[\w.-]+\.(?:com|org|net|io|dev)(?:\/|$)/.test(path)) return found;
  return broken('broken-link', `The link "${url}" has no scheme, so it is a path.`, () => 'Start it with "https://".');
}

function toGuide(reference: Typed, parts: Parts, origin: Origin): Resolution {
  const { edition, site } = origin;
  const candidates = guideCandidates(parts.path, reference, edition);
  const guide = candidates.map((file) => site.guides.get(file)).find(Boolean);
  // A README beside an index page has no page of its own, and stands for that one.
  const page = guide && !guide.hidden && site.tables.get(edition.locale)?.pages.get(routeKey(guide.route));
  if (page) return toPage(page, reference.url, parts);
  if (guide)
    return broken(
      'broken-markdown-link',
      `The link "${reference.url}" leads to a draft.`,
      () => 'Publish the draft, or remove the link.',
    );
  const copied = parts.path.startsWith('/') ? toAsset(reference, parts, origin) : undefined;
  return (
    copied ??
    broken('broken-markdown-link', `The link "${reference.url}" leads to no guide.`, () => {
      const [wanted = ''] = candidates;
      const found = edition.sources.folder.find(wanted);
      if (found.absolute !== undefined)
        return 'That file is not a page: it is a partial, or lies outside the content folder.';
      if (found.reason === 'case') return `${found.problem} ${found.remedy}`;
      const from = posix.dirname(guideCandidates('./x', reference, edition)[0] ?? '');
      const files = [...site.guides.keys()].filter((file) => file.startsWith(edition.version.content));
      const moved = files.find((file) => posix.basename(file) === posix.basename(wanted));
      const relative = (file: string): string => posix.relative(`/${from}`, `/${file}`).replace(/^(?!\.\.\/)/, './');
      return moved
        ? `Did you mean "${relative(moved)}"?`
        : suggest(relative(wanted), files.map(relative), 'Correct the path, or add the guide.');
    })
  );
}

function toAsset(
  reference: Typed,
  { path, query, fragment }: Parts,
  { edition, site, page }: Origin,
): Resolution | undefined {
  const file = assetCandidates(path, reference, edition).find(edition.sources.folder.isFile);
  if (file === undefined) return undefined;
  const asset = site.assets.add(file);
  if (!asset) return undefined;
  if (asset.refusal) {
    const message = `The ${reference.kind} "${reference.url}" cannot be used. ${asset.refusal.problem}`;
    return broken(reference.kind === 'image' ? 'missing-image' : 'broken-link', message, () => asset.refusal.remedy);
  }
  const { version } = edition;
  // The logo and the favicon are today's in every version.
  if (page ? !page.unversioned : reference.kind === 'link')
    remember(site.linkedFiles, page?.specsFrom ?? version, () => new Set<string>()).add(file);
  const url = withFragment(edition.urls.file(asset.path) + query, fragment);
  return { target: { kind: 'asset', url, width: asset.width, height: asset.height } };
}

function missingFile(code: string, noun: string, reference: Typed, { path }: Parts, { edition }: Origin): Resolution {
  const found = edition.sources.folder.find(assetCandidates(path, reference, edition).at(-1) ?? path);
  const fault = found.absolute === undefined ? found : { problem: 'It is a folder.', remedy: 'Name a file.' };
  return broken(
    code,
    `The ${noun} "${reference.url}" cannot be used. ${fault.problem}`,
    () => fault.remedy + linkBaseHint(reference),
  );
}

function isInSpec({ file }: Typed): boolean {
  return /\.(ya?ml|json)$/i.test(file) && !/(^|\/)(sidebars|_category_|ui|authors|tags|release)\.\w+$/.test(file);
}

export function linkBaseHint(reference: Typed): string {
  return isInSpec(reference) ? ' If this spec was written for another site, set its "linkBase" in site.config.ts.' : '';
}
