import { annotation, type MergedSchema, tightest, valuesOf } from '../schema/index.ts';
import { matches } from '../schema/pattern.ts';
import type { Schema } from '../schema/schema.ts';
import { numberOf } from '../schema/values.ts';
import { longest, matching } from './text.ts';

const uuid = '5f0c7b1e-8a3d-4c62-9e47-2b6d1f90a3c8';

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
  ['uuid', uuid],
  ['uuid4', uuid],
  ['guid', uuid],
  ['json-pointer', '/path'],
  ['relative-json-pointer', '0/path'],
  ['regex', '^.*$'],
  ['byte', 'c3RyaW5n'],
  ['binary', '(binary)'],
  ['base64', 'c3RyaW5n'],
  ['password', 'password'],
  ['int32', '0'],
  ['int64', '0'],
  ['uint32', '0'],
  ['uint64', '0'],
  ['decimal', '12.50'],
  // From AutoRest, Swashbuckle and Google's generators.
  ['date-time-rfc1123', 'Mon, 15 Jan 2024 09:30:00 GMT'],
  ['date-span', '00:30:00'],
  ['bytes', 'c3RyaW5n'],
]);

/** Generators spell out common kinds of text as patterns. One of these that fits reads better than random characters. */
const commonTexts = [
  ...['123', '12.50', '12.5', uuid, uuid.toUpperCase(), uuid.replace('-4', '-7'), uuid.replaceAll('-', '')],
  ...['2024-01-15', '2024-01-15T09:30:00Z', '2024-01-15T09:30:00', '09:30', '09:30:00', 'PT30M', 'user@example.com'],
];

/** Changes a text's last digit, or adds one to a name. */
function numbered(text: string, serial: number): string {
  return serial > 0 ? text.replace(/\d(?=\D*$)|(?<=user|example\.com$)/, (digit) => `${(+digit + serial) % 10}`) : text;
}

export function boundOf(merged: MergedSchema, key: keyof Schema, otherwise: number): number {
  return numberOf(tightest(merged, key)) ?? otherwise;
}

/** `serial` tells the members of one list apart. */
export function sampleString(merged: MergedSchema, serial: number): string {
  const least = Math.min(boundOf(merged, 'minLength', 0), longest);
  const most = boundOf(merged, 'maxLength', Infinity);
  const usual = formats.get(annotation(merged, 'format') ?? annotation(merged, 'contentEncoding') ?? '');
  const formatted = usual && numbered(usual, serial);
  const mark = serial > 0 ? String(serial + 1) : '';
  const word = 'string'.padEnd(least - mark.length, 'string').slice(0, Math.max(most - mark.length, 0)) + mark;
  const hasRoom = ({ length }: string): boolean => length >= least && length <= most;
  const plain = formatted && hasRoom(formatted) ? formatted : word;
  const patterns = valuesOf(merged, 'pattern');
  const fits = (text: string): boolean => patterns.every((pattern) => matches(pattern, text));
  if (fits(plain)) return plain;
  // There are only ten of each, and a pattern with no anchors would be met by a part of any.
  const isWhole = serial < 10 && patterns.some((pattern) => /^\^.*\$$/s.test(pattern));
  const common = isWhole ? commonTexts.map((text) => numbered(text, serial)) : [];
  return common.find((text) => hasRoom(text) && fits(text)) ?? matching(patterns, serial, least, most) ?? plain;
}

export function sampleNumber(merged: MergedSchema, integer: boolean, serial: number): number {
  const above = boundOf(merged, 'exclusiveMinimum', -Infinity);
  const below = boundOf(merged, 'exclusiveMaximum', Infinity);
  const least = Math.max(boundOf(merged, 'minimum', -Infinity), above);
  const most = Math.min(boundOf(merged, 'maximum', Infinity), below);
  const units = valuesOf(merged, 'multipleOf').map((unit) => numberOf(unit));
  const step = [...new Set(units)].reduce(
    (all, unit) => (unit > 0 && (!integer || Number.isInteger(unit)) ? all * unit : all),
    1,
  );
  const start = least > 0 ? Math.ceil(least / step) : most < 0 ? Math.floor(most / step) : 0;
  const candidates = [serial, serial + 1, -serial, -serial - 1].map((offset) => (start + offset) * step || 0);
  const tidy = [...candidates, (least + most) / 2, least].map((n) => (Number.isInteger(n) ? n : +n.toPrecision(12)));
  return tidy.find((n) => Number.isFinite(n) && n >= least && n <= most && n > above && n < below) ?? 0;
}
