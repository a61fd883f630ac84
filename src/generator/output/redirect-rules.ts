import { type Diagnostic, unreadableFile } from '../diagnostics.ts';
import type { Sources } from '../load/sources.ts';
import { fileOf, type OutputFile } from '../output-file.ts';
import { checkRedirectRules, cloudflare, isDynamicRule, isRule, targetsHost } from './host-limits.ts';

export interface Rule {
  from: string;
  to: string;
  status: number;
  /** For a pattern: whether any of the site's own files matches it. */
  pattern?: 'free' | 'over files';
}

const lineOf = ({ from, to, status }: Rule, force: string = ''): string =>
  `${from} ${to.replaceAll(' ', '%20')} ${status}${force}`;

/**
 * The `_redirects` file, which Netlify and Cloudflare read in different ways:
 *
 * - Netlify serves a file before it applies a rule, unless a "!" forces the rule. Cloudflare applies every rule before
 *   any file, and skips a line with a "!". So for both, an exact rule is written twice.
 * - Cloudflare tells `/a/` from `/a`, and counts every rule below the first pattern as a pattern.
 */
export function rulesFile(
  rules: Rule[],
  own: OutputFile | undefined,
  sources: Sources,
  diagnostics: Diagnostic[],
): OutputFile[] {
  const read = own ? sources.folder.read('static/_redirects') : { text: '' };
  if (read.text === undefined) diagnostics.push(unreadableFile({ file: 'static/_redirects' }, read));
  const ownLines = read.text?.trimEnd().split('\n').filter(Boolean) ?? [];
  const firstPattern = ownLines.findIndex(isDynamicRule);
  const ownPatterns = firstPattern < 0 ? [] : ownLines.splice(firstPattern);

  const { config } = sources;
  const forNetlify = targetsHost(config, 'netlify');
  const forCloudflare = config.host !== 'netlify';
  const exact = rules.filter(({ pattern }) => !pattern);
  const needed = [
    ...ownLines,
    ...exact.flatMap((rule) => [...(forNetlify ? [lineOf(rule, '!')] : []), ...(forCloudflare ? [lineOf(rule)] : [])]),
  ];
  // Where these do not fit, the redirect's page does their job.
  const slashed = exact
    .filter(({ from }) => forCloudflare && from !== '/' && !from.endsWith('.html'))
    .map((rule) => lineOf({ ...rule, from: rule.from.endsWith('/') ? rule.from.slice(0, -1) : `${rule.from}/` }))
    .slice(0, Math.max(0, cloudflare.staticRules - needed.filter(isRule).length));
  // On Cloudflare a pattern would hide the files that it matches, so there the not-found page follows it.
  const patterns = rules.filter(({ pattern }) => pattern === 'free' || (pattern && !forCloudflare));
  const lines = [...needed, ...slashed, ...ownPatterns, ...patterns.map((rule) => lineOf(rule))];

  const at = rules.length > 0 ? sources.locate(['redirects']) : { file: 'static/_redirects' };
  diagnostics.push(...checkRedirectRules(lines, at, config));
  if (rules.length === 0) return own ? [own] : [];
  return lines.length === 0 ? [] : [fileOf('_redirects', `${lines.join('\n')}\n`)];
}
