import { createRequire } from 'node:module';

/** Never inside a word, so that `12:100:30` and `repo:key:read` stay as typed. */
const shortcode = /(?<![A-Za-z\d]|[A-Za-z\d]:(?<!:[\w+-]+:)):([a-z\d_+-]{1,50}):(?![A-Za-z\d])/g;

let emojiByName: Record<string, string> | undefined;

export function replaceEmoji(text: string): string {
  if (!text.includes(':')) return text;
  return text.replace(shortcode, (typed, name: string) => {
    // The table is large, so it stays out of the bundle.
    emojiByName ??= createRequire(import.meta.url)('gemoji').nameToEmoji as Record<string, string>;
    return Object.hasOwn(emojiByName, name) ? (emojiByName[name] ?? typed) : typed;
  });
}
