/** A place in a user's file. `file` is relative to the site folder, with forward slashes. Lines count from 1. */
export interface Location {
  file: string;
  line?: number;
  column?: number;
}

export type Severity = 'error' | 'warning';

/** A fault in the site. Stages return these as values, and throw only for Gatefold's own bugs. */
export interface Diagnostic extends Location {
  /** Stable and kebab-case, such as `broken-link`. */
  code: string;
  severity: Severity;
  /** The problem, as a sentence. */
  message: string;
  /** What to do about it, as a sentence. */
  remedy: string;
  /** The further places of a warning that is listed once for its cause. */
  others?: Location[];
}

export function error(code: string, at: Location, message: string, remedy: string): Diagnostic {
  return { code, severity: 'error', message, remedy, file: at.file, line: at.line, column: at.column };
}

export function warning(code: string, at: Location, message: string, remedy: string): Diagnostic {
  return { ...error(code, at, message, remedy), severity: 'warning' };
}

/** The error for a file that the site folder could not read, with the folder's own reason. */
export function unreadableFile(at: Location, { problem, remedy }: { problem: string; remedy: string }): Diagnostic {
  return error('unreadable-file', at, problem, remedy);
}

export function hasErrors(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some((diagnostic) => diagnostic.severity === 'error');
}

/** The same for one fault in any build of a site, whatever its message says there. */
export function faultKey({ code, file, line, column }: Diagnostic): string {
  return JSON.stringify([code, file, line, column]);
}

type Reaction = 'throw' | 'warn' | 'ignore';

export interface Policy {
  onBrokenLinks: Reaction;
  onBrokenMarkdownLinks: Reaction;
  onBrokenAnchors: Reaction;
}

const settingByCode: Record<string, keyof Policy> = {
  'broken-link': 'onBrokenLinks',
  'broken-markdown-link': 'onBrokenMarkdownLinks',
  'broken-anchor': 'onBrokenAnchors',
};

/** Decides each severity, and sorts by place. A fault that several editions share is listed once. */
export function applyPolicy(diagnostics: Diagnostic[], policy: Partial<Policy>, strict: boolean): Diagnostic[] {
  const unique = new Map<string, Diagnostic>();
  for (const { code, severity, message, remedy, file, line, column } of diagnostics) {
    const setting = settingByCode[code];
    const reaction = (setting && policy[setting]) ?? (severity === 'error' ? 'throw' : 'warn');
    const key = JSON.stringify([file, line, column, code, message]);
    if (reaction === 'ignore' || unique.has(key)) continue;
    const report = strict || reaction === 'throw' ? error : warning;
    unique.set(key, report(code, { file, line, column }, message, remedy));
  }
  return groupByCause([...unique.values()].sort(byPlace));
}

/** The warnings that one change, such as adding a component, mends in every place. */
const sharedCauses = new Set([
  'ignored-export',
  'ignored-expression',
  'ignored-head',
  'plugin-message',
  'unknown-component',
  'unknown-directive',
  'unknown-front-matter',
  'unknown-variable',
]);

/** Lists such a warning once, at its first place. */
function groupByCause(diagnostics: Diagnostic[]): Diagnostic[] {
  const firsts = new Map<string, Diagnostic>();
  const grouped = diagnostics.filter((diagnostic) => {
    const { code, message, file, line, column } = diagnostic;
    const first = firsts.get(code + message);
    if (sharedCauses.has(code) && !first) firsts.set(code + message, diagnostic);
    if (!first) return true;
    first.others ??= [];
    first.others.push({ file, line, column });
    return false;
  });
  for (const first of firsts.values()) {
    const { others = [] } = first;
    const named = others.slice(0, 3).map(({ file, line }) => (line ? `${file}:${line}` : file));
    const more = others.length > named.length ? ` and ${others.length - named.length} more` : '';
    if (named.length > 0) first.message += ` The same at ${named.join(', ')}${more}.`;
  }
  return grouped;
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}
