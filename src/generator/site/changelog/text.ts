// The changelog as Markdown, for its twin, and as HTML, for feeds.

import { levels, operationsListed, sentenceOf } from '../../../shared/changes.ts';
import type { ChangeView, ReleaseView } from '../../../theme/model.ts';
import { format } from '../../../theme/strings/format.ts';
import { parseDescription } from '../../markdown/description.ts';
import { code, heading, item, literal, markdownUrl, paragraphs } from '../../markdown/write.ts';
import { feedHtml } from '../feed-html.ts';

export type Strings = Record<string, string>;

/** A release with its notes as Markdown. */
export type ReleaseText = Omit<ReleaseView, 'notes' | 'changes'> & { notes?: string; changes: ChangeText[] };
export type ChangeText = Omit<ChangeView, 'note'> & { note?: string };

const linked = (name: string, url: string | undefined): string =>
  url ? `[${code(name)}](${markdownUrl(url)})` : code(name);

function changeMarkdown(change: ChangeText, strings: Strings, inFeed: boolean): string {
  const { url, datasets, operations, example, note } = change;
  const sentence = sentenceOf(change, strings)
    .map((piece) => (typeof piece === 'string' ? literal(piece) : linked(piece.code, piece.named ? url : undefined)))
    .join('');
  // "Copy as Markdown" finds a line's datasets by the label before each.
  const label = `${strings['datasets.dataset']}: `;
  const marks = datasets.length > 0 && label + datasets.map(literal).join(inFeed ? ', ' : `; ${label}`);
  const unlisted = operations.length - operationsListed;
  const details = [
    note?.trim(),
    example && `${literal(strings['changelog.example'] ?? '')} ${code(example)}`,
    operations
      .slice(0, operationsListed)
      .map((one) => linked(`${one.method} ${one.path}`, one.url))
      .join(', '),
    unlisted > 0 && literal(format(strings['changelog.moreOperations'] ?? '', { count: unlisted })),
  ];
  return item(
    marks ? `${sentence} (${marks})` : sentence,
    undefined,
    details.flatMap((one) => (one ? item(one) : [])).join('\n'),
  );
}

/** All that follows a release's heading and date. */
export function releaseMarkdown({ first, notes, changes }: ReleaseText, strings: Strings, inFeed = false): string {
  const groups = levels.map((level) => {
    const items = changes.flatMap((change) => (change.level === level ? changeMarkdown(change, strings, inFeed) : []));
    return items.length > 0 && `${heading(3, literal(strings[`changelog.${level}`] ?? ''))}\n\n${items.join('\n')}`;
  });
  return paragraphs([notes, ...groups]) || literal(strings[first ? 'changelog.first' : 'changelog.unchanged'] ?? '');
}

export function htmlOf(markdown: string, strings: Strings): string {
  const { nodes, references } = parseDescription(markdown, { file: '' }, { fastParser: true });
  return feedHtml(nodes, references, strings);
}
