import { isMap, isNode, isScalar, Pair, Scalar, visit, YAMLMap } from 'yaml';
import { comparable, type Entry } from '../../i18n/catalogue.ts';

/** An entry in `yaml`'s tree, which has its comments and the style of its texts. */
export type EntryNode = Pair<Scalar, YAMLMap>;

export function commentsOf(pair: Pair | undefined): string[] {
  const found: string[] = [];
  for (const part of [pair?.key, pair?.value]) {
    visit(isNode(part) ? part : null, (_, node) => {
      if (isNode(node)) found.push(...[node.commentBefore, node.comment].filter((text) => typeof text === 'string'));
    });
  }
  return found;
}

/** The comments of a field that goes are kept above the next one. */
function remove(fields: YAMLMap, name: string): void {
  const index = fields.items.findIndex(({ key }) => isScalar(key) && key.value === name);
  if (index < 0) return;
  const comments = commentsOf(fields.items.splice(index, 1)[0]);
  const heir = (fields.items[index] ?? fields.items.at(-1))?.key as Scalar;
  if (comments.length > 0) heir.commentBefore = [...comments, heir.commentBefore ?? []].flat().join('\n');
}

function scalarOf(text: string): Scalar {
  const scalar = new Scalar(text);
  if (text.includes('\n')) scalar.type = 'BLOCK_LITERAL';
  // Unquoted, these would be read back as nothing, or in other letter case.
  else if (/^(|~|null|true|false)$/i.test(text)) scalar.type = 'QUOTE_DOUBLE';
  return scalar;
}

export function updated(existing: EntryNode | undefined, entry: Entry, index: number): EntryNode {
  const pair = existing && isMap(existing.value) ? existing : new Pair(new Scalar(entry.key), new YAMLMap());
  const fields = pair.value as YAMLMap;
  Object.assign(pair.key, { value: entry.key, spaceBefore: index > 0 });
  for (const [position, name] of (['source', 'previous', 'translation'] as const).entries()) {
    const [text, old] = [entry[name], fields.get(name, true)];
    if (text === undefined) remove(fields, name);
    else if (!fields.has(name)) fields.items.splice(position, 0, new Pair(new Scalar(name), scalarOf(text)));
    else if (isScalar(old) && comparable(`${old.value}`) !== comparable(text)) {
      Object.assign(old, { value: text, type: scalarOf(text).type });
    }
  }
  return pair;
}
