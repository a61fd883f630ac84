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
  return `${letters
    .slice(0, most - 1)
    .join('')
    .replace(/[ ,;:]* \S{0,15}$/, '')}…`;
}

export function firstSentence(text: string): string {
  return /^.*?(?:(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s)|[。！？])/s.exec(text)?.[0] ?? text;
}

/** Authors and generators put whole descriptions where a summary belongs. */
export function headlineOf(spec: ApiSpec, summary: string): Headline {
  const typed = summary.trim();
  if (typed.length <= longestTitle && !/[\n\t[*`<#]| {2}/.test(typed)) return { title: typed };
  const plain = (text: string): string => (markup.test(text) ? parsedText(spec, text).text : text);
  const [opening = ''] = /^#+ .*(?=\n)/.exec(typed) ?? typed.split(/\n\s*\n|\n(?=[ \t]*[-*] )/, 1);
  const head = plain(opening).length > longestTitle ? firstSentence(opening) : opening;
  const whole = shorten(plain(head).replace(/^#+ (?=\p{Lu})/u, ''), Number.POSITIVE_INFINITY);
  const title = shorten(whole.length > longestTitle ? firstSentence(plain(opening)) : whole, longestTitle);
  // The rest can stand alone only if the title has all before it, and no link or span is cut.
  const isClean = title === whole && !/\]\(|<a /.test(head) && (head === opening || !/[*`[<]/.test(whole));
  if (isClean) return { title, rest: typed.slice(head.length).trim() || undefined };
  return { title: shorten(firstSentence(plain(opening)), longestTitle), rest: typed };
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
