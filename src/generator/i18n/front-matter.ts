import { isMap, isScalar, parseDocument, stringify } from 'yaml';
import { splitFrontMatter } from '../markdown/front-matter/split.ts';
import { quoteVariables } from '../markdown/front-matter/yaml.ts';

type Edit = [from: number, to: number, insert: string];

/** A text or a list as YAML on one line. It is also right inside braces. */
export function inlineYaml(value: string | string[]): string {
  const options = { lineWidth: 0, blockQuote: false, flowCollectionPadding: false, doubleQuotedAsJSON: true };
  const list = stringify([value].flat(), { ...options, collectionStyle: 'flow' }).trim();
  if (list.includes('\n')) return JSON.stringify(value);
  return Array.isArray(value) ? list : list.slice(1, -1);
}

/**
 * A guide with one key of its front matter set to some YAML, or removed if that is undefined. Nothing else in the file
 * changes.
 */
export function withKey(text: string, key: string, yaml: string | undefined): string {
  const block = splitFrontMatter(text);
  if (!block) return yaml === undefined ? text : `---\n${key}: ${yaml}\n---\n\n${text}`;
  const [from, to, insert] = editOf(block.yaml, key, yaml);
  return text.slice(0, block.start + from) + insert + text.slice(block.start + to);
}

function editOf(typed: string, name: string, yaml: string | undefined): Edit {
  // A value that starts with a variable is no YAML, so plain text of the same length is parsed in its place.
  const masked = typed.replace(/.+/g, (line) =>
    quoteVariables(line) === line ? line : line.replace(/\{.*/, (value) => 'x'.repeat(value.length)),
  );
  const parsed = parseDocument(masked, { schema: 'failsafe', logLevel: 'silent' }).contents;
  const map = isMap(parsed) ? parsed : undefined;
  const { key, value } = map?.items.find((pair) => isScalar(pair.key) && pair.key.value === name) ?? {};
  if (key && value) {
    // The range of a block holds its last line end.
    const end = typed.slice(0, value.range[1]).trimEnd().length;
    if (yaml !== undefined) return [key.range[1], end, `: ${yaml}${typed[end] === '#' ? ' ' : ''}`];
    if (map?.flow) return [key.range[0], end + (/^\s*,/.exec(typed.slice(end))?.[0].length ?? 0), ''];
    return [typed.lastIndexOf('\n', key.range[0]), end + typed.slice(end).search(/\n|$/), ''];
  }
  if (yaml === undefined) return [0, 0, ''];
  const first = map?.range[0] ?? 0;
  if (map?.flow) return [first + 1, first + 1, `"${name}": ${yaml}, `];
  const end = /\n\.\.\.\s*$|$/.exec(typed)?.index ?? typed.length;
  const margin = map ? first - typed.lastIndexOf('\n', first) - 1 : 0;
  return [end, end, `\n${' '.repeat(margin)}${name}: ${yaml}`];
}

/** A translated guide with its `source_hash` set. The quotes keep a hash of digits from being read as a number. */
export const withSourceHash = (text: string, hash: string): string => withKey(text, 'source_hash', `'${hash}'`);
