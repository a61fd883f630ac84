import type { OperationEntry } from '../../../shared/openapi.ts';
import { paragraphs } from '../../markdown/write.ts';
import type { ApiSpec } from '../spec.ts';
import { parsedText } from './description.ts';

/** A short line of plain text, and the Markdown that says what it leaves out. */
export interface Headline {
  title: string;
  rest?: string;
}

const longestTitle = 120;

/** A summary is plain text, where `<id>` or `*.csv` means itself, unless it has what can only be Markdown or HTML. */
const markup = /\[[^[\]]*\]\([^()]*[()]|\*\*\S[^*]*\*\*|`[^`]+`|<\/[a-z]+\d?>|<br\s*\/?>|^#+ .*\n|\n[ \t]*[-*] /;

/** Plain text on one line, cut between words where it has any near the end. */
export function shorten(text: string, most: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const letters = line.length > most ? [...line] : [];
  if (letters.length <= most) return line;
  const start = letters.slice(0, most - 1).join('');
  return `${start.replace(/[,;:.]?(?: \S{0,15})?$/, '')}…`;
}

export function firstSentence(text: string): string {
  return /^.*?(?:(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s)|[。！？])/s.exec(text)?.[0] ?? text;
}

/** Authors and generators put whole descriptions where a summary belongs. */
export function headlineOf(spec: ApiSpec, summary: string): Headline {
  const typed = summary.trim();
  const [opening = ''] = /^#+ .*(?=\n)/.exec(typed) ?? typed.split(/\n\s*\n|\n(?=[ \t]*[-*] )/, 1);
  const line = markup.test(typed) ? parsedText(spec, opening).text : opening.replace(/\s+/g, ' ');
  const title = shorten(line.length > longestTitle ? firstSentence(line) : line, longestTitle);
  if (typed.startsWith(title)) return { title, rest: typed.slice(title.length).trim() || undefined };
  // Markdown cannot be cut just anywhere, so it is shown whole, unless the title lost only its emphasis.
  return opening === typed && title === line && !/\]\(|<a /.test(typed) ? { title } : { title, rest: typed };
}

/** An operation's title, chosen as Redoc does, and the texts below it. */
export function operationTexts(spec: ApiSpec, entry: OperationEntry): { title: string; texts: (string | undefined)[] } {
  const { operation, pathItem, path, kind } = entry;
  const [own, shared] = [operation, pathItem].map(({ summary }) => headlineOf(spec, summary ?? ''));
  const opening = (): string | false =>
    kind === 'path' && shorten(parsedText(spec, operation.description?.trim().split('\n')[0] ?? '').text, 51);
  const title = own?.title || operation.operationId || shared?.title || opening() || path;
  const above = shared?.title === title ? shared.rest : pathItem.summary;
  // Generators often repeat the summary at the start of the description.
  const rest = own?.rest && !operation.description?.includes(own.rest) ? own.rest : undefined;
  const texts = [above, pathItem.description, paragraphs([rest, operation.description]) || undefined];
  return { title: shorten(title, longestTitle), texts };
}
