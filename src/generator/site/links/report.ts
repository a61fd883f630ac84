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
export type SpecLinks = Map<string, Checked>;

interface Checked {
  link: SpecLink;
  edition: Edition;
  faults: Map<string, Fault>;
}

type SpecLink = Reference & Required<Pick<AuthoredLink, 'inSpec'>>;

export const isSpecLink = (reference: Reference): reference is SpecLink => 'inSpec' in reference;

export function noteSpecLink(link: SpecLink, fault: Fault | undefined, { site, edition }: Origin): void {
  const key = JSON.stringify([edition.locale, link.inSpec.file, link.inSpec.paths[0], link.url]);
  const { faults } = remember(site.specLinks, key, () => ({ link, edition, faults: new Map() }));
  if (fault) faults.set(fault.message, fault);
}

export function placesOf({ file, inSpec }: SpecLink, { sources, version, locale }: Edition): Location[] {
  const owner = sources.versions.find(({ specs }) => Object.values(specs).some((one) => one.file === inSpec.file));
  const spec = [...sources.specsOf(owner ?? version, locale).specs.values()].find(
    ({ settings }) => settings.file === inSpec.file,
  );
  return inSpec.paths.map((path) => spec?.locate(path, inSpec.typed) ?? { file });
}

/** A spec was written for another site if it has this many links to paths, and at most this share of them work here. */
const foreign = { links: 10, share: 0.1 };

const isPath = ({ inSpec }: SpecLink): boolean => /^(?![a-z][a-z\d+.-]*:|\/\/|#|@site\/)./i.test(inSpec.typed);

const countOf = (links: Checked[]): number => links.reduce((sum, { link }) => sum + link.inSpec.paths.length, 0);

/** The one warning for a spec that was written for another site. */
function foreignWarning(all: Checked[]): Diagnostic | undefined {
  // Every locale repeats the same links.
  const paths = all.filter(({ link, edition }) => isPath(link) && edition.locale === edition.sources.config.locales[0]);
  const broken = paths.filter(({ faults }) => [...faults.values()].some(({ code }) => code !== 'broken-anchor'));
  const [first] = broken;
  if (!first || first.edition.sources.config.onBrokenLinks === 'ignore') return undefined;
  if (countOf(paths) < foreign.links || countOf(paths) - countOf(broken) > countOf(paths) * foreign.share)
    return undefined;
  const { file, typed } = first.link.inSpec;
  const message = `${file} seems written for another site: ${countOf(broken)} of its links, such as "${typed}", lead nowhere here, so they are shown as text.`;
  return warning('foreign-links', first.link, message, 'Set its "linkBase" in site.config.ts to the URL of that site.');
}

/** Reports each broken link wherever it is written, or else once for a spec whose links are all meant for elsewhere. */
export function reportSpecLinks(site: LinkSite): Diagnostic[] {
  const bySpec = new Map<string, Checked[]>();
  for (const checked of site.specLinks.values()) remember(bySpec, checked.link.inSpec.file, () => []).push(checked);
  return [...bySpec.values()].flatMap((all) => {
    const summary = foreignWarning(all);
    const reports = all
      .filter(({ link }) => !summary || /^[a-z]+:/i.test(link.url))
      .flatMap(({ link, edition, faults }) =>
        [...faults.values()].flatMap((fault) => placesOf(link, edition).map((at) => reportOf(fault, at, site))),
      );
    return summary ? [summary, ...reports] : reports;
  });
}
