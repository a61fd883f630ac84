import { distance } from 'fastest-levenshtein';
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import { fillVariables } from '../../variables.ts';
import type { FrontMatter } from '../document.ts';
import { frontMatterKeys, type Typed } from './kinds.ts';
import { splitFrontMatter } from './split.ts';
import { readYaml } from './yaml.ts';

export interface Head {
  frontMatter: FrontMatter;
  keyLines: Record<string, number>;
  /** The `mdx.format` key. */
  format?: string;
  bodyStart: number;
  diagnostics: Diagnostic[];
}

export function readFrontMatter(file: string, text: string, variables: Record<string, string>): Head {
  const block = splitFrontMatter(text);
  const head: Head = { frontMatter: {}, keyLines: {}, bodyStart: block?.bodyStart ?? 0, diagnostics: [] };
  if (!block) return head;
  const fail = (line: number, problem: string, remedy: string): Head => {
    const at = { file, line: block.line + line };
    return { ...head, diagnostics: [error('invalid-front-matter', at, `The front matter ${problem}.`, remedy)] };
  };
  if (!block.closed) return fail(0, 'is never closed', 'Add a line with "---" after its last key.');
  if (!/^(?:ya?ml|json|)$/i.test(block.language)) {
    return fail(0, `is in "${block.language}", which is not read`, 'Write it in YAML, after a plain "---".');
  }
  const keys = readYaml(block.yaml);
  if ('problem' in keys) return fail(keys.line, keys.problem, keys.remedy);
  for (const [key, line] of Object.entries(keys.lines)) head.keyLines[key] = block.line + line;
  readKeys(head, file, keys.values, variables);
  return head;
}

/** Other keys are the site's own, so only a slip in a name that nobody would choose for anything else counts. */
function typoOf(key: string): string | undefined {
  const letters = (word: string): string => [...word].sort().join('');
  return ['draft', 'unlisted', 'description', 'sidebar_position', 'sidebar_label'].find(
    (known) => letters(known) === letters(key) || (known[0] === key[0] && distance(known, key) === 1),
  );
}

function readKeys(head: Head, file: string, data: Record<string, Typed>, variables: Record<string, string>): void {
  const { frontMatter, keyLines, diagnostics } = head;
  const fail = (key: string, message: string, remedy: string): void =>
    void diagnostics.push(error('invalid-front-matter', { file, line: keyLines[key] }, message, remedy));
  for (const [key, typed] of Object.entries(data)) {
    if (!Object.hasOwn(frontMatterKeys, key)) {
      const spelled = key.replace(/(?<=[a-z])(?=[A-Z])|[- ]/g, '_').toLowerCase();
      const meant = Object.hasOwn(frontMatterKeys, spelled) ? spelled : (typoOf(spelled) ?? key);
      if (!Object.hasOwn(frontMatterKeys, meant) || meant in data) continue;
      const message = `The front-matter key "${key}" has no effect.`;
      diagnostics.push(
        warning('unknown-front-matter', { file, line: keyLines[key] }, message, `Did you mean "${meant}"?`),
      );
      continue;
    }
    const { read, expected } = frontMatterKeys[key as keyof FrontMatter];
    const value = read(fill(typed, variables));
    if (value !== undefined) Object.assign(frontMatter, { [key]: value });
    else if (typed !== null) {
      const remedy = expected.startsWith('text') ? 'Put the value in quotes.' : 'Correct the value.';
      fail(key, `The front-matter key "${key}" must be ${expected}.`, remedy);
    }
  }
  head.format = (data.mdx as { format?: string } | null | undefined)?.format;
  const { id, draft, unlisted, toc_min_heading_level: min = 2, toc_max_heading_level: max = 6 } = frontMatter;
  if (id?.includes('/')) fail('id', `The id "${id}" has a slash.`, 'Use "slug" to choose the URL, or move the file.');
  if (draft && unlisted) fail('unlisted', 'A page cannot be both a draft and unlisted.', 'Remove one of the two keys.');
  if (min > max)
    fail('toc_min_heading_level', 'toc_min_heading_level is above toc_max_heading_level.', 'Swap the two.');
}

/** Known keys go two levels deep at most, and an alias may make a cycle. */
function fill(typed: Typed, variables: Record<string, string>, depth = 0): Typed {
  if (typeof typed === 'string') return fillVariables(typed, variables);
  if (typed === null || depth > 1) return typed;
  if (Array.isArray(typed)) return typed.map((item) => fill(item, variables, depth + 1));
  return Object.fromEntries(Object.entries(typed).map(([key, item]) => [key, fill(item, variables, depth + 1)]));
}
