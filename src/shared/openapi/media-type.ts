export type MediaKind = 'json' | 'lines' | 'events' | 'xml' | 'form' | 'multipart' | 'text' | 'binary';

const kinds: [MediaKind, RegExp][] = [
  ['lines', /(jsonl|ndjson|json-seq|jsonlines)$/],
  ['json', /[/+.-]json$|^(\*|application)\/\*$/],
  ['events', /^text\/event-stream$/],
  ['xml', /^(?!image).*[/+]xml$/],
  ['form', /^application\/x-www-form-urlencoded$/],
  ['multipart', /^multipart\/form-data$/],
  ['text', /^text\/|(yaml|graphql|javascript|sql|jwt|toml|csv)$|^application\/vnd\.[^+]*\.(diff|patch|html|raw)$/],
];

export function mediaKindOf(mediaType: string): MediaKind {
  const essence = mediaType.replace(/;.*/s, '').trim().toLowerCase();
  return kinds.find(([, pattern]) => pattern.test(essence))?.[0] ?? 'binary';
}

/** One type to send, for a key that may be a list or a range such as `image/*`. */
export function concreteType(mediaType: string, otherwise: string): string {
  const first = mediaType.replace(/,.*/s, '').trim();
  if (!first.includes('*')) return first;
  const usual: Record<string, string> = {
    image: 'image/png',
    text: 'text/plain',
    audio: 'audio/mpeg',
    video: 'video/mp4',
  };
  return Object.entries(usual).find(([family]) => first.startsWith(`${family}/`))?.[1] ?? otherwise;
}

/** A name for the file that a sample uploads. */
export function fileNameFor(stem: string, mediaType = ''): string {
  const extension = /\/(png|jpeg|gif|webp|pdf|zip|csv|json|xml|mp4|wav|flac|gzip|svg)\b/.exec(mediaType)?.[1];
  return `${stem.replace(/[^\p{L}\p{N}_]+/gu, '') || 'file'}.${extension ?? (mediaType.startsWith('text/') ? 'txt' : 'bin')}`;
}
