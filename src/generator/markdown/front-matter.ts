import matter from 'gray-matter';
import { isMap, isScalar, parseDocument } from 'yaml';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import { fillVariables } from '../variables.ts';
import type { FrontMatter } from './document.ts';
import { frontMatterKeys, type Typed } from './front-matter-keys.ts';

export interface Head {
  frontMatter: FrontMatter;
  keyLines: Record<string, number>;
  /** The `mdx.format` key. */
  format?: string;
  bodyStart: number;
  diagnostics: Diagnostic[];
}

const block = /^(\s*)---[ \t]*(\w*)[ \t]*\n(?:.*?\n)??---[ \t]*(?:\n|$)/s;
const unclosed = /^---[ \t]*\n[\w-]+:(?:\s|$)/;
// gray-matter only finds the block. Its own engines would run JavaScript, and change dates and numbers.
const options = { engines: { yaml: (): object => ({}), javascript: (): object => ({}) } };

const quoteIt = 'Put the value in quotes if it holds a colon, or starts with a bracket or another sign.';
const remedies: Record<string, string> = {
  DUPLICATE_KEY: 'Remove one of the two keys.',
  TAB_AS_INDENT: 'Indent with spaces.',
};

/** `yaml` starts on line `line`. */
export function splitFrontMatter(text: string): { yaml?: string; language?: string; line: number; bodyStart: number } {
  const [whole, blank = '', language = ''] = block.exec(text) ?? [];
  // Between two rules there may be plain Markdown.
  if (!whole || !(/^\s*-+\s+-+\s*$/.test(whole) || /[:：=]|^#/m.test(whole))) return { line: 1, bodyStart: 0 };
  const yaml = matter(`---${whole.slice(whole.indexOf('\n', blank.length))}`, options).matter ?? '';
  return { yaml, language, line: blank.split('\n').length, bodyStart: whole.length };
}

export function readFrontMatter(file: string, text: string, variables: Record<string, string>): Head {
  const { yaml, language, line, bodyStart } = splitFrontMatter(text);
  const head: Head = { frontMatter: {}, keyLines: {}, bodyStart, diagnostics: [] };
  const fail = (at: number | undefined, message: string, remedy: string): Head => {
    head.diagnostics.push(error('invalid-front-matter', { file, line: at }, message, remedy));
    return head;
  };
  if (yaml === undefined) {
    return unclosed.test(text)
      ? fail(1, 'The front matter is never closed.', 'Add a line with "---" after its last key.')
      : head;
  }
  if (language && !/^(?:ya?ml|json)$/i.test(language)) {
    return fail(
      line,
      `Front matter in "${language}" is not read: content is never run.`,
      'Write it in YAML, after a plain "---".',
    );
  }
  const lineAt = (offset: number): number => line + quoted.slice(0, offset).split('\n').length - 1;
  // A value that starts with a variable would be a YAML map, so it is quoted first.
  const quoted = yaml.replace(
    /^([\w-]+:[ \t]+)(\{\{\s*\w+\s*\}\}.*)$/gm,
    (_, key, value) => key + JSON.stringify(value.trim()),
  );
  const document = parseDocument(quoted, {
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    prettyErrors: false,
  });
  const [fault] = document.errors;
  if (fault)
    return fail(
      lineAt(fault.pos[0]),
      `The front matter is not valid YAML: ${fault.message}.`,
      remedies[fault.code] ?? quoteIt,
    );
  if (document.contents === null) return head;
  if (!isMap(document.contents)) {
    return fail(
      line + 1,
      'The front matter is not a list of keys.',
      'Write each line as "key: value", with a plain colon and a space.',
    );
  }
  for (const { key } of document.contents.items) {
    if (isScalar(key)) head.keyLines[String(key.value)] = lineAt(key.range[0]);
  }
  try {
    const fill = (_: unknown, value: unknown): unknown =>
      typeof value === 'string' ? fillVariables(value, variables) : value;
    readKeys(head, file, document.toJS({ reviver: fill }));
  } catch (fault) {
    fail(
      line + 1,
      `The front matter cannot be read: ${(fault as Error).message}.`,
      'Write the values without aliases.',
    );
  }
  return head;
}

function readKeys(head: Head, file: string, data: Record<string, Typed>): void {
  const { frontMatter, keyLines, diagnostics } = head;
  const fail = (key: string, message: string, remedy: string): void =>
    void diagnostics.push(error('invalid-front-matter', { file, line: keyLines[key] }, message, remedy));
  for (const [key, typed] of Object.entries(data)) {
    if (!Object.hasOwn(frontMatterKeys, key)) {
      const meant = key.replace(/(?<=[a-z])(?=[A-Z])|[- ]/g, '_').toLowerCase();
      if (!Object.hasOwn(frontMatterKeys, meant) || meant in data) continue;
      const message = `The front-matter key "${key}" has no effect.`;
      diagnostics.push(
        warning('unknown-front-matter', { file, line: keyLines[key] }, message, `Did you mean "${meant}"?`),
      );
      continue;
    }
    const { read, expected } = frontMatterKeys[key as keyof FrontMatter];
    const value = read(typed);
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
