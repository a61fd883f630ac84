import { posix } from 'node:path';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, type Location, warning } from '../diagnostics.ts';
import type { OutputFile } from '../output-file.ts';

/** The limits that hosts publish. docs/publishing.md lists them. */
export const cloudflare = {
  files: 20_000,
  paidFiles: 100_000,
  fileBytes: 25 * 2 ** 20,
  staticRules: 2000,
  dynamicRules: 100,
  ruleLength: 1000,
  headerRules: 100,
} as const;
const netlifyFilesInFolder = 54_000;
const githubSiteBytes = 1e9;

type Hosting = Pick<Config, 'host'>;

export function targetsHost({ host }: Hosting, name: 'cloudflare' | 'netlify' | 'github-pages'): boolean {
  return host === undefined || host.startsWith(name);
}

function overLimit(at: Location, message: string, remedy: string, { host }: Hosting): Diagnostic {
  const hint = host ? '' : ' If the site is published elsewhere, name that in the "host" setting.';
  return warning('host-limit', at, message, remedy + hint);
}

const shown = (amount: number): string => amount.toLocaleString('en');

export const isRule = (line: string): boolean => /^\s*[^\s#]/.test(line);

export const isDynamicRule = (line: string): boolean => isRule(line) && /^\s*\S*(?:\*|:[a-z])/i.test(line);

/** Counts the lines of `_redirects` as Cloudflare's parser does. */
export function checkRedirectRules(lines: string[], at: Location, config: Hosting): Diagnostic[] {
  if (!targetsHost(config, 'cloudflare')) return [];
  const rules = lines.filter(isRule);
  const firstPattern = rules.findIndex(isDynamicRule);
  const exact = firstPattern < 0 ? rules.length : firstPattern;
  const longest = rules.reduce((most, line) => Math.max(most, line.length), 0);
  const halve = config.host ? '' : ' With "host: \'cloudflare\'", each redirect takes one line and not two.';
  const counts: [amount: number, limit: number, what: string, remedy: string][] = [
    [exact, cloudflare.staticRules, 'exact rules', `Replace some with a pattern.${halve}`],
    [rules.length - exact, cloudflare.dynamicRules, 'rules from its first pattern on', 'Put exact rules first.'],
    [longest, cloudflare.ruleLength, 'characters in one rule', 'Shorten it.'],
  ];
  return counts.flatMap(([amount, limit, what, remedy]) => {
    if (amount <= limit) return [];
    const message = `_redirects has ${shown(amount)} ${what}, and Cloudflare Pages reads ${shown(limit)}.`;
    return overLimit(at, message, remedy, config);
  });
}

/** `sizes` are in bytes, by path. A file that is not among them counts as empty. */
export function checkFiles(files: OutputFile[], sizes: Map<string, number>, config: Hosting): Diagnostic[] {
  const found: Diagnostic[] = [];
  const report = (message: string, remedy: string, at: Location = { file: 'site.config.ts' }): void =>
    void found.push(overLimit(at, message, remedy, config));
  const shrink = 'Build fewer versions or locales.';
  if (targetsHost(config, 'cloudflare')) {
    const isPaid = config.host === 'cloudflare-paid';
    const most = isPaid ? cloudflare.paidFiles : cloudflare.files;
    const remedy = isPaid ? shrink : `${shrink} On a paid plan, set "host: 'cloudflare-paid'".`;
    if (files.length > most)
      report(`The site has ${shown(files.length)} files, and Cloudflare Pages takes ${shown(most)}.`, remedy);
    for (const { path, source, content } of files) {
      if ((sizes.get(path) ?? 0) > cloudflare.fileBytes)
        report(`${path} is over the 25 MiB that Cloudflare Pages takes.`, 'Split it, or keep it elsewhere.', source);
      const rules =
        path === '_headers'
          ? Buffer.from(content())
              .toString()
              .match(/^\s*(?:\/|https:)/gm)
          : undefined;
      if (rules && rules.length > cloudflare.headerRules)
        report(`_headers has ${rules.length} rules, and Cloudflare Pages reads 100.`, 'Join some with "*".', source);
    }
  }
  if (targetsHost(config, 'netlify') && files.length > netlifyFilesInFolder) {
    const counts = new Map<string, number>();
    for (const folder of files.map(({ path }) => posix.dirname(path)))
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    for (const [folder, count] of counts) {
      const message = `${folder}/ has ${shown(count)} files, and Netlify takes ${shown(netlifyFilesInFolder)}.`;
      if (count > netlifyFilesInFolder) report(message, 'Spread them over more folders.');
    }
  }
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (targetsHost(config, 'github-pages') && total > githubSiteBytes)
    report(
      `The site is ${(total / 1e9).toFixed(2)} GB, and GitHub Pages takes 1 GB.`,
      `${shrink} Keep large files elsewhere.`,
    );
  return found;
}
