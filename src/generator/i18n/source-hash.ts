import { fingerprint } from '../hash.ts';

/** What a translated guide records as its `source_hash`. Saving the original in another editor does not change it. */
export function sourceHash(text: string): string {
  const lines = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return fingerprint(lines.trimEnd().normalize()).slice(0, 12);
}
