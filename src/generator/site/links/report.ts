import { remember } from '../../../shared/memo.ts';
import { type Diagnostic, error, type Location, warning } from '../../diagnostics.ts';
import type { Reference } from '../../markdown/document.ts';
import type { AuthoredLink } from '../../openapi/index.ts';
import type { Edition } from '../editions.ts';
import type { LinkSite, Origin, Resolution } from './resolve.ts';

type Fault = NonNullable<Resolution['fault']>;

/** Each correction is sought among all pages or anchors, so only this many links get one. */
const mostCorrections = 200;

export function reportOf({ code, severity, message, remedy }: Fault, at: Location, site: LinkSite): Diagnostic {
  const isEarly = site.brokenLinks++ < mostCorrections;
  return { ...error(code, at, message, isEarly ? remedy() : 'Correct the link, or remove it.'), severity };
}

/** What the link check found for each link of a spec. One link may be on many pages, and written in many places. */
export type SpecLinks = Map<string, { link: SpecLink; edition: Edition; faults: Map<string, Fault> }>;

type SpecLink = Reference & Required<Pick<AuthoredLink, 'inSpec'>>;

export const isSpecLink = (reference: Reference): reference is SpecLink => 'inSpec' in reference;

export function noteSpecLink(link: SpecLink, fault: Fault | undefined, { site, edition }: Origin): void {
  const key = JSON.stringify([edition.locale, link.inSpec.file, link.inSpec.paths[0], link.url]);
  const { faults } = remember(site.specLinks, key, () => ({ link, edition, faults: new Map() }));
  if (fault) faults.set(fault.message, fault);
}

export function placesOf({ file, inSpec }: SpecLink, { sources, version, locale }: Edition): Location[] {
  const specs = [version, ...sources.versions].flatMap((each) => [...sources.specsOf(each, locale).specs.values()]);
  const spec = specs.find(({ settings }) => settings.file === inSpec.file);
  return inSpec.paths.map((path) => spec?.locate(path, inSpec.typed) ?? { file });
}

/** A spec was written for another site if it has this many links to paths, and at most this share of them work here. */
const foreign = { links: 10, share: 0.1 };

const isPath = ({ inSpec }: SpecLink): boolean => /^(?![a-z][a-z\d+.-]*:|\/\/|#|@site\/)./i.test(inSpec.typed);

/** Reports each broken link wherever it is written, or else once for a spec whose links are all meant for elsewhere. */
export function reportSpecLinks(site: LinkSite): Diagnostic[] {
  const tallies = new Map<string, { all: number; broken: number; isIgnored: boolean }>();
  for (const { link, edition, faults } of site.specLinks.values()) {
    const { config } = edition.sources;
    if (!isPath(link) || edition.locale !== config.locales[0]) continue;
    const tally = { all: 0, broken: 0, isIgnored: config.onBrokenLinks === 'ignore', ...tallies.get(link.inSpec.file) };
    tally.all += link.inSpec.paths.length;
    if ([...faults.values()].some(({ code }) => code !== 'broken-anchor')) tally.broken += link.inSpec.paths.length;
    tallies.set(link.inSpec.file, tally);
  }
  const foreigners = new Map(
    [...tallies].filter(([, { all, broken }]) => all >= foreign.links && all - broken <= all * foreign.share),
  );
  const summaries = [...foreigners].flatMap(([file, { all, broken, isIgnored }]) => {
    const message = `${broken} of this spec's ${all} relative links lead nowhere on this site, and are shown as text.`;
    const remedy = 'Set its "linkBase" in site.config.ts to the address that it was written for.';
    return isIgnored ? [] : warning('foreign-links', { file }, message, remedy);
  });
  const reports = [...site.specLinks.values()].flatMap(({ link, edition, faults }) => {
    if (foreigners.has(link.inSpec.file) && !/^[a-z]+:/i.test(link.url)) return [];
    return [...faults.values()].flatMap((fault) => placesOf(link, edition).map((at) => reportOf(fault, at, site)));
  });
  return [...summaries, ...reports];
}
