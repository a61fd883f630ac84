// What a site's audiences would see tells two things about a build without them: which of its broken links lead to
// their pages, and which files of `static/` only their pages use.

import { type Diagnostic, error, faultKey } from '../diagnostics.ts';
import { nameAudiences, wrapIt } from '../gate/audiences.ts';
import { isGuideFile } from '../sources/layout.ts';
import type { Site } from './assemble.ts';

/** The same site, assembled for the build's audiences and these. */
export type Widen = (audiences: readonly string[]) => Promise<Site>;

export interface Hidden {
  /** The declared audiences that the build is not for. */
  others: string[];
  /** The `publicFiles` setting. */
  listed: string[];
  widen: Widen;
  /** What other builds of the site have reported. A link to hidden pages that is among these is left out. */
  reported: Diagnostic[];
}

/** These may mean only that what they name is not in this build. */
const notFound = /^(?:broken-|unknown-|invalid-embed|missing-image|sample-unknown-field)/;

function remedyFor({ file }: Diagnostic, audiences: string[]): string {
  if (isGuideFile(file)) return wrapIt(audiences);
  const isSetting = /(?:^|\/)(?:site\.config|sidebars\w*|_category_)\.\w+$/.test(file);
  return isSetting
    ? `Give its item "audience: '${audiences[0]}'", or remove it.`
    : `Mark the part that has it "x-audience: ${audiences[0]}", or remove it.`;
}

/** Turns each fault that is gone once `others` are let in into an error that names them. No setting makes it less. */
async function explainFaults(site: Site, whole: Site, { others, widen, reported }: Hidden): Promise<Diagnostic[]> {
  const placesIn = ({ diagnostics }: Site): Set<string> => new Set(diagnostics.map(faultKey));
  const remaining = placesIn(whole);
  const isExplained = (fault: Diagnostic): boolean => notFound.test(fault.code) && !remaining.has(faultKey(fault));
  const known = new Set(reported.map(faultKey));
  const isKnown = (fault: Diagnostic): boolean => known.has(faultKey({ ...fault, code: 'audience-link' }));
  // Naming the audiences takes an assembly for each.
  const faults = site.diagnostics.filter((fault) => !(isExplained(fault) && isKnown(fault)));
  if (!faults.some(isExplained)) return faults;
  const places = new Map<string, Set<string>>();
  for (const name of others) places.set(name, others.length > 1 ? placesIn(await widen([name])) : remaining);
  return faults.map((fault) => {
    if (!isExplained(fault)) return fault;
    const enough = others.filter((name) => !places.get(name)?.has(faultKey(fault)));
    const audiences = enough.length > 0 ? enough : others;
    const [, subject = 'This'] = /^(The (?:link|image) ".*?")[ .]/.exec(fault.message) ?? [];
    const message = `${subject} leads to what only ${nameAudiences(audiences)} may see, but is shown to others.`;
    return error('audience-link', fault, message, remedyFor(fault, audiences));
  });
}

export async function withoutHidden(site: Site, hidden: Hidden): Promise<Site> {
  const { others, listed, widen } = hidden;
  const unused = site.assets.filter(({ source }) => source && !site.linked.has(source.file));
  const isInDoubt = unused.length > 0 || site.diagnostics.some(({ code }) => notFound.test(code));
  if (others.length === 0 || !isInDoubt) return site;
  const whole = await widen(others);
  const isHidden = (file = ''): boolean =>
    whole.linked.has(file) && !site.linked.has(file) && !listed.some((path) => `${file}/`.startsWith(`${path}/`));
  return {
    ...site,
    assets: site.assets.filter(({ source }) => !isHidden(source?.file)),
    diagnostics: await explainFaults(site, whole, hidden),
  };
}
