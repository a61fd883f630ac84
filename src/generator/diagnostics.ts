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
}

export function error(code: string, at: Location, message: string, remedy: string): Diagnostic {
  return { code, severity: 'error', message, remedy, file: at.file, line: at.line, column: at.column };
}

export function warning(code: string, at: Location, message: string, remedy: string): Diagnostic {
  return { ...error(code, at, message, remedy), severity: 'warning' };
}

export function hasErrors(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some((diagnostic) => diagnostic.severity === 'error');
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
  return [...unique.values()].sort(byPlace);
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}
