import { isMap, isScalar, parseDocument } from 'yaml';
import { splitFrontMatter } from '../../markdown/front-matter/split.ts';

/** A translated guide with `source_hash` set in its front matter. Nothing else in the file changes. */
export function withSourceHash(text: string, hash: string): string {
  const block = splitFrontMatter(text);
  if (!block) return `---\nsource_hash: '${hash}'\n---\n\n${text}`;
  const [from, to, insert] = editOf(block.yaml, hash);
  return text.slice(0, block.start + from) + insert + text.slice(block.start + to);
}

function editOf(yaml: string, hash: string): [from: number, to: number, insert: string] {
  const map = parseDocument(yaml, { schema: 'failsafe', logLevel: 'silent' }).contents;
  const end = /\n\.\.\.\s*$|$/.exec(yaml)?.index ?? yaml.length;
  if (!isMap(map)) return [end, end, `\nsource_hash: '${hash}'`];
  const { key, value } = map.items.find((pair) => isScalar(pair.key) && pair.key.value === 'source_hash') ?? {};
  if (key && value) return [key.range[1], value.range[1], `: '${hash}'${yaml[value.range[1]] === '#' ? ' ' : ''}`];
  const first = map.range[0];
  if (map.flow) return [first + 1, first + 1, `"source_hash": "${hash}", `];
  return [end, end, `\n${' '.repeat(first - yaml.lastIndexOf('\n', first) - 1)}source_hash: '${hash}'`];
}
