import { escapeText } from '../../../shared/escape.ts';
import { languages, sampleHtml } from '../../../shared/request/samples/index.ts';
import type { SampleView } from '../../../theme/model/calls.ts';
import { highlight } from '../../markdown/highlight.ts';
import type { Call } from '../model/types.ts';

/** Colour makes an example four times its size, which a very long one is not worth. */
const longestColoured = 12_000;

const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*":?|-?\d[\d.e+-]*|true|false|null/gi;
const tokenClasses: Record<string, string> = { '"': 'string', t: 'boolean', f: 'boolean', n: 'null keyword' };
const uncoloured = /<span class="token (?:punctuation|operator|property)">([^<]*)<\/span>/g;

/** An example's HTML. Keys and punctuation take the block's own colour: they are three tokens in four. */
export function colour(text: string, language: string): string {
  if (text.length > longestColoured) return escapeText(text);
  if (language !== 'json') return highlight(text, language).replace(uncoloured, '$1');
  // JSON needs no grammar, and a large reference has megabytes of it.
  return escapeText(text).replace(jsonToken, (token) =>
    token.endsWith(':') ? token : `<span class="token ${tokenClasses[token[0] as string] ?? 'number'}">${token}</span>`,
  );
}

/** Names that authors give in `x-codeSamples`, and Prism does not know. */
const prismNames = new Map(
  Object.entries({
    bash: ['curl', 'cli'],
    csharp: ['c#'],
    cpp: ['c++'],
    objectivec: ['objective-c'],
    js: ['node', 'node.js', 'nodejs'],
    go: ['golang'],
  }).flatMap(([known, names]) => names.map((name) => [name, known])),
);

/** The author's samples, then Gatefold's. */
export function samplesOf({ authored, request }: Call): SampleView[] {
  const ids = new Set<string>();
  const samples = authored.map(({ lang, label = lang, source }) => {
    let id = `x-${label.toLowerCase()}`;
    while (ids.has(id)) id += '+';
    ids.add(id);
    return { id, label, html: highlight(source.trimEnd(), prismNames.get(lang.toLowerCase()) ?? lang) };
  });
  if (!request) return samples;
  const made = languages.map(({ id, label, client }) => ({
    id,
    label: ids.has(`x-${label.toLowerCase()}`) ? `${label} (${client})` : label,
    html: sampleHtml(request, id),
  }));
  return [...samples, ...made];
}
