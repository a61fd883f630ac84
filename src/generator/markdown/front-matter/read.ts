import { distance } from 'fastest-levenshtein';
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import { refuseUndeclared } from '../../gate/audiences.ts';
import { everyone, matchHidingKey, type Viewer } from '../../gate/marks.ts';
import { fillVariables } from '../../variables.ts';
import type { FrontMatter } from '../document.ts';
import { findStrayHidingKey, hidingKeys } from './hiding.ts';
import { frontMatterKeys, type Typed } from './kinds.ts';
import { splitFrontMatter } from './split.ts';
import { readYaml } from './yaml.ts';

export interface Head {
  frontMatter: FrontMatter;
  keyLines: Record<string, number>;
  /** Every key as typed, the site's own too, for `{frontMatter.name}`. */
  values: Record<string, Typed>;
  /** The `mdx.format` key. */
  format?: string;
  bodyStart: number;
  diagnostics: Diagnostic[];
}

export function readFrontMatter(
  file: string,
  text: string,
  variables: Record<string, string>,
  { declared }: Viewer = everyone,
): Head {
  const block = splitFrontMatter(text);
  const bodyStart = block?.bodyStart ?? 0;
  const diagnostics = findStrayHidingKey(file, text, bodyStart, declared);
  const head: Head = { frontMatter: {}, keyLines: {}, values: {}, bodyStart, diagnostics };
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
  head.values = keys.values;
  readKeys(head, file, variables);
  const refusal = refuseUndeclared(head.frontMatter.audience ?? [], { declared });
  if (refusal)
    diagnostics.push(
      error('unknown-audience', { file, line: head.keyLines.audience }, refusal.problem, refusal.remedy),
    );
  return head;
}

/** A site may have keys of its own. So only these long names, which none would nearly match by chance, are checked. */
function typoOf(key: string): string | undefined {
  const letters = (word: string): string => [...word].sort().join('');
  return ['description', 'sidebar_position', 'sidebar_label'].find(
    (known) => letters(known) === letters(key) || (known[0] === key[0] && distance(known, key) === 1),
  );
}

function warnOfSlip({ values, keyLines, diagnostics }: Head, file: string, key: string): void {
  const spelled = key.replace(/(?<=[a-z])(?=[A-Z])|[- ]/g, '_').toLowerCase();
  const meant = Object.hasOwn(frontMatterKeys, spelled) ? spelled : typoOf(spelled);
  if (!meant || meant in values) return;
  const message = `The front-matter key "${key}" has no effect.`;
  diagnostics.push(warning('unknown-front-matter', { file, line: keyLines[key] }, message, `Did you mean "${meant}"?`));
}

function readKeys(head: Head, file: string, variables: Record<string, string>): void {
  const { frontMatter, keyLines, values, diagnostics } = head;
  const fail = (key: string, message: string, remedy: string): void =>
    void diagnostics.push(error('invalid-front-matter', { file, line: keyLines[key] }, message, remedy));
  for (const [typedKey, typed] of Object.entries(values)) {
    const hiding = Object.hasOwn(frontMatterKeys, typedKey) ? undefined : matchHidingKey(typedKey, hidingKeys);
    const key = hiding?.key ?? typedKey;
    if (hiding && !hiding.certain) {
      const message = `The front-matter key "${typedKey}" does not hide the page, but looks as if it should.`;
      fail(typedKey, message, `Write "${key}", or choose a name that is less like it.`);
    } else if (hiding && (key in values || key in frontMatter)) {
      fail(typedKey, `The front matter has "${key}" twice, in different letter case.`, 'Remove one of the two keys.');
    } else if (Object.hasOwn(frontMatterKeys, key)) {
      const { read, expected } = frontMatterKeys[key as keyof FrontMatter];
      const value = read(fill(typed, variables));
      const remedy = expected.startsWith('text') ? 'Put the value in quotes.' : 'Correct the value.';
      if (value !== undefined) Object.assign(frontMatter, { [key]: value });
      else if (typed !== null || hidingKeys.some((name) => name === key))
        fail(typedKey, `The front-matter key "${typedKey}" must be ${expected}.`, remedy);
    } else warnOfSlip(head, file, key);
  }
  head.format = (values.mdx as { format?: string } | null | undefined)?.format;
  const { id, draft, unlisted, toc_min_heading_level: min = 2, toc_max_heading_level: max = 6 } = frontMatter;
  if (id?.includes('/')) fail('id', `The id "${id}" has a slash.`, 'Use "slug" to choose the URL, or move the file.');
  if (draft && unlisted) fail('unlisted', 'A page cannot be both a draft and unlisted.', 'Remove one of the two keys.');
  if (min > max)
    fail('toc_min_heading_level', 'toc_min_heading_level is above toc_max_heading_level.', 'Swap the two.');
}

/** Fills in variables. It stops at two levels, as deep as any known key goes, since a YAML alias may make a cycle. */
function fill(typed: Typed, variables: Record<string, string>, depth = 0): Typed {
  if (typeof typed === 'string') return fillVariables(typed, variables);
  if (typed === null || depth > 1) return typed;
  if (Array.isArray(typed)) return typed.map((item) => fill(item, variables, depth + 1));
  return Object.fromEntries(Object.entries(typed).map(([key, item]) => [key, fill(item, variables, depth + 1)]));
}
