// The four forms in which `diff` prints its changes.
import { resolve, sep } from 'node:path';
import { type Change, type Level, levels, otherOperations, sentenceOf } from '../../shared/changes.ts';
import { en } from '../../theme/strings/en.ts';
import type { AffectedGuide } from '../commands/diff/guides.ts';
import type { Location } from '../diagnostics.ts';
import type { LocatedChange } from '../diff/index.ts';
import { messageOf, phraseMarkdown } from '../diff/words.ts';
import { code, heading, literal, paragraphs } from '../markdown/write.ts';
import { annotation, count, paint, printable, shownPath } from './report.ts';

const styles = { breaking: 'error', caution: 'warning', safe: 'success' } as const;
const commands = { breaking: 'error', caution: 'warning', safe: 'notice' } as const;
const mostNamed = 5;

/** GitHub refuses a job summary of more than 1 MiB. */
const longestSummary = 900_000;

const ofLevel = <T extends Change>(changes: T[], level: Level): T[] => changes.filter((one) => one.level === level);

/** "3 changes since 1.0: 1 breaking, 2 safe". */
export function tallyChanges(changes: Change[], base?: string): string {
  const since = base ? ` since ${base}` : '';
  const amounts = levels.flatMap((level) => {
    const { length } = ofLevel(changes, level);
    return length > 0 ? `${length.toLocaleString('en')} ${level}` : [];
  });
  return changes.length === 0
    ? `no changes${since}`
    : `${count(changes.length, 'change')}${since}: ${amounts.join(', ')}`;
}

function placeOf({ file, line }: Partial<Location>, root: string): string {
  return [file && shownPath(resolve(root, file)).replaceAll(sep, '/'), line].filter(Boolean).join(':');
}

/** What a change reaches, and its example. `show` writes a name. */
function detailsOf(change: Change, show: (name: string) => string): string[] {
  const operations = otherOperations(change);
  const more = operations.length > mostNamed + 1 ? ` and ${operations.length - mostNamed} more` : '';
  return [
    operations[0] && `In ${(more ? operations.slice(0, mostNamed) : operations).map(show).join(', ')}${more}`,
    change.datasets[0] && `Datasets: ${change.datasets.map(show).join(', ')}`,
    change.example && `No longer valid: ${show(change.example)}`,
  ].filter((line): line is string => Boolean(line));
}

export function changesAsText(changes: LocatedChange[], root: string): string {
  const blocks = changes.map((change) => {
    const level = paint(styles[change.level], change.level, process.stdout);
    const head = `${paint('bold', printable(placeOf(change, root)), process.stdout)}: ${level}: ${printable(messageOf(change))}`;
    return `${[head, ...detailsOf(change, printable)].join('\n  ')}\n\n`;
  });
  return blocks.join('');
}

export function changesAsJson(changes: LocatedChange[]): string {
  return `${JSON.stringify(
    changes.map((change) => ({ ...{ level: change.level, message: messageOf(change) }, ...change })),
    null,
    2,
  )}\n`;
}

export function changesAsAnnotations(changes: LocatedChange[], root: string): string {
  const lines = changes.map((change) => {
    const text = [messageOf(change), ...detailsOf(change, String)].join('\n');
    return annotation(
      commands[change.level],
      { file: change.file ?? '.', line: change.line },
      change.level,
      text,
      root,
    );
  });
  return lines.join('');
}

export function changesAsMarkdown(
  changes: LocatedChange[],
  root: string,
  base?: string,
  guides: AffectedGuide[] = [],
): string {
  let room = longestSummary;
  const sections = levels.map((level) => {
    const items = ofLevel(changes, level).map((change) => {
      const head = `${phraseMarkdown(sentenceOf(change, en))} (${code(placeOf(change, root))})`;
      return `- ${[head, ...detailsOf(change, code)].join('\n  - ')}`;
    });
    const shown = items.filter((item) => {
      room -= Buffer.byteLength(item);
      return room > 0;
    });
    const rest =
      shown.length < items.length && `… and ${items.length - shown.length} more, which \`--format json\` lists.`;
    const title = `${en[`changelog.${level}`]} (${items.length})`;
    const list = paragraphs([shown.join('\n'), rest]);
    if (items.length === 0) return undefined;
    return level === 'safe' && items.length > 10
      ? `<details><summary>${title}</summary>\n\n${list}\n\n</details>`
      : `${heading(3, title)}\n\n${list}`;
  });
  const reviews = guides.map((guide) => `- ${code(placeOf(guide, root))}: ${guide.names.map(code).join(', ')}`);
  const title = heading(2, base === undefined ? 'API changes' : `API changes since ${literal(base)}`);
  const toReview =
    reviews.length > 0 && `${heading(3, 'Guides that link to or embed what changed')}\n\n${reviews.join('\n')}`;
  return `${paragraphs([title, `Found ${tallyChanges(changes)}.`, ...sections, toReview])}\n`;
}
