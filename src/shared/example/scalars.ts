import RandExp from 'randexp';
import { highest, keyword, lowest, type Shape } from './shape.ts';

const formats = new Map([
  ['date-time', '2024-01-15T09:30:00Z'],
  ['date', '2024-01-15'],
  ['time', '09:30:00Z'],
  ['duration', 'PT30M'],
  ['email', 'user@example.com'],
  ['idn-email', 'user@example.com'],
  ['hostname', 'example.com'],
  ['idn-hostname', 'example.com'],
  ['ipv4', '192.0.2.1'],
  ['ipv6', '2001:db8::1'],
  ['uri', 'https://example.com'],
  ['url', 'https://example.com'],
  ['iri', 'https://example.com'],
  ['uri-reference', '/path'],
  ['iri-reference', '/path'],
  ['uri-template', 'https://example.com/{id}'],
  ['uuid', '5f0c7b1e-8a3d-4c62-9e47-2b6d1f90a3c8'],
  ['json-pointer', '/path'],
  ['relative-json-pointer', '0/path'],
  ['regex', '^.*$'],
  ['byte', 'c3RyaW5n'],
  ['binary', '(binary)'],
  ['base64', 'c3RyaW5n'],
  ['password', 'password'],
  ['int32', '0'],
  ['int64', '0'],
  ['decimal', '0.0'],
]);

/** No example is longer, whatever its schema asks. */
const longest = 1024;

/** `serial` tells the members of one list apart. */
export function sampleString(shape: Shape, serial: number): string {
  const least = Math.min(lowest(shape, 'minLength', 0), longest);
  const most = highest(shape, 'maxLength');
  const formatted = formats.get(keyword(shape, 'format') ?? keyword(shape, 'contentEncoding') ?? '');
  const mark = serial > 0 ? String(serial + 1) : '';
  const word = 'string'.padEnd(least - mark.length, 'string').slice(0, Math.max(most - mark.length, 0)) + mark;
  const plain = formatted && formatted.length >= least && formatted.length <= most ? formatted : word;
  const pattern = keyword(shape, 'pattern');
  if (pattern === undefined) return plain;
  return matching(pattern, serial, (text) => text.length >= least && text.length <= most, least) ?? plain;
}

/**
 * Text made from a pattern. It is never tested against the pattern, since an author's pattern can take exponential
 * time; so a pattern whose look-arounds matter may get a text that does not fit.
 */
export function matching(
  pattern: string,
  serial = 0,
  accept: (text: string) => boolean = () => true,
  length = 0,
): string | undefined {
  const repeats = Array.from(pattern.matchAll(/\{(\d+)/g), (match) => Math.max(Number(match[1]), 1));
  const nested = /\)\{\d/.test(pattern);
  if (repeats.reduce((size, count) => (nested ? size * count : size + count), 1) > longest * 16) return undefined;
  try {
    const generator = new RandExp(pattern.replace(/\\p\{N\w*\}/g, '\\d').replace(/\\p\{\w+\}/g, '\\w'));
    let state = serial + 1;
    const random = (count: number): number => {
      state = (state * 48271) % 2147483647;
      return (state >> 4) % count;
    };
    for (let attempt = 0; attempt < 40; attempt++) {
      generator.max = attempt < 4 ? 3 : Math.min(length + 3, 64);
      // The first attempts keep to the low end of each range, which gives short and ordinary text. Most of ASCII, as
      // a wildcard allows it, starts with punctuation: its letters end four places from the top.
      generator.randInt = (from, to) =>
        from === 0 && to > 80 && to < 95
          ? to - 4 - random(26)
          : from + random(Math.min(to - from + 1, attempt < 4 ? 6 : to + 1));
      const text = generator.gen();
      const presentable = attempt >= 20 || /^[\w/#{+].*(?<! )$/.test(text);
      if (presentable && text.length <= longest && accept(text)) return text;
    }
  } catch {
    // A pattern in another dialect gets the plain text.
  }
  return undefined;
}

export function sampleNumber(shape: Shape, integer: boolean, serial: number): number {
  const above = lowest(shape, 'exclusiveMinimum', -Infinity);
  const below = highest(shape, 'exclusiveMaximum');
  const least = Math.max(lowest(shape, 'minimum', -Infinity), above);
  const most = Math.min(highest(shape, 'maximum'), below);
  const unit = lowest(shape, 'multipleOf', 0);
  const step = unit > 0 && (!integer || Number.isInteger(unit)) ? unit : 1;
  const start = least > 0 ? Math.ceil(least / step) : most < 0 ? Math.floor(most / step) : 0;
  const candidates = [serial, serial + 1, -serial, -serial - 1].map((offset) => (start + offset) * step || 0);
  const tidy = [...candidates, (least + most) / 2, least].map((n) => (Number.isInteger(n) ? n : +n.toPrecision(12)));
  return tidy.find((n) => Number.isFinite(n) && n >= least && n <= most && n > above && n < below) ?? 0;
}
