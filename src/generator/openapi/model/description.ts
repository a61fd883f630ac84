import type { ExternalDocs } from '../../../shared/openapi.ts';
import { type Description as Parsed, parseDescription } from '../../markdown/description.ts';
import { rebase } from '../addresses.ts';
import { mayLink, placesOf } from '../scan.ts';
import { type ApiSpec, cached } from '../spec.ts';
import type { AuthoredLink, Description } from './types.ts';

export function parse(spec: ApiSpec, text: string, headingId?: (title: string, level: number) => string): Parsed {
  return parseDescription(text, { file: spec.settings.file }, { fastParser: spec.fastParser, headingId });
}

/** Each distinct text is parsed once, and not before it is needed. */
export const parsedText = cached((spec, text: string) => parse(spec, text));

export function plainText(spec: ApiSpec, description: Description | undefined): string {
  return description ? parsedText(spec, description.text).text : '';
}

const isExternal = ({ url }: AuthoredLink): boolean => /^https?:/.test(url);

/** A link that is written in `text`. */
export function authoredLink(spec: ApiSpec, text: string, kind: AuthoredLink['kind'], typed: string): AuthoredLink {
  const { file, notice } = spec.settings;
  const link = { $: 'authored' as const, kind, url: rebase(spec, typed), file };
  if (text === notice) return { ...link, file: 'site.config.ts' };
  const paths = isExternal(link) ? (spec.scan().places.get(text)?.slice(0, 1) ?? []) : placesOf(spec, text, typed);
  if (!paths[0]) return link;
  return locateLink(spec, { ...link, inSpec: { file, typed, paths } });
}

/** Gives a link its file and line. Finding those is slow, so for a link to another site it is left to the report. */
export function locateLink(spec: ApiSpec, link: AuthoredLink): AuthoredLink {
  const path = link.inSpec?.paths[0];
  return path && !isExternal(link) ? { ...link, ...spec.locate(path, link.inSpec?.typed) } : link;
}

export function descriptionFrom(spec: ApiSpec, text: string, parsed?: Parsed): Description {
  const links = (parsed?.references ?? []).map(({ kind, url }) => authoredLink(spec, text, kind, url));
  return { $: 'description', text, levels: 3, links, anchors: parsed?.anchors ?? [] };
}

export const describe = cached((spec, text: string) =>
  descriptionFrom(spec, text, mayLink.test(text) ? parsedText(spec, text) : undefined),
);

export function descriptionOf(spec: ApiSpec, text: string | undefined): Description | undefined {
  return text?.trim() ? describe(spec, text) : undefined;
}

const linkTo = cached((spec, url: string) => authoredLink(spec, url, 'link', url));

/** A URL that the spec gives outside any description. */
export function labelledLink(spec: ApiSpec, url: string, label = url): { label: string; url: AuthoredLink } {
  return { label, url: linkTo(spec, url) };
}

export function docsLink(spec: ApiSpec, docs: ExternalDocs | undefined): ReturnType<typeof labelledLink> | undefined {
  if (!docs?.url) return undefined;
  return labelledLink(spec, docs.url, parsedText(spec, docs.description ?? '').text || docs.url);
}
