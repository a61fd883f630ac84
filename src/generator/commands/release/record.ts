import { Document, isSeq, visit, type YAMLSeq } from 'yaml';
import type { LocatedChange } from '../../diff/index.ts';
import { messageOf } from '../../diff/words.ts';
import { recordFormat } from '../../releases/read.ts';

const advice = ` The changelog is made from this file, so review it, edit it and commit it.
 "notes" and each "note" are for your own words, in Markdown: one text, or one for each locale ("en: …", "ja: …").
 Change a "level" that you judge otherwise, and delete a change that readers need not see.`;

/** The text of a `release.yaml`. The sentence above each change is a comment: each locale words the data itself. */
export function recordText(order: number, date: string, changes: LocatedChange[]): string {
  const listed = changes.map(({ file: _file, line: _line, operations, datasets, ...change }) => ({
    ...change,
    operations: operations.length > 0 ? operations : undefined,
    datasets: datasets.length > 0 ? datasets : undefined,
    note: null,
  }));
  const document = new Document(
    { format: recordFormat, order, date, notes: null, changes: listed },
    { aliasDuplicateObjects: false },
  );
  document.commentBefore = advice;
  (document.get('changes') as YAMLSeq<{ commentBefore?: string; spaceBefore?: boolean }>).items.forEach(
    (item, index) => {
      item.commentBefore = ` ${messageOf(changes[index] as LocatedChange).replace(/[\p{Cc}\u2028\u2029]/gu, ' ')}`;
      item.spaceBefore = index > 0;
    },
  );
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value) && /^(from|to|datasets|specs|audiences)$/.test(`${key}`)) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0, nullStr: '', flowCollectionPadding: false });
}
