import { readFileSync, statSync } from 'node:fs';
import { limits } from '../limits.ts';
import type { FileText } from './read.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function readText(file: string, absolute: string): FileText {
  const notUtf8 = { problem: `"${file}" is not UTF-8 text.`, remedy: 'Save it as UTF-8.' };
  try {
    if (statSync(absolute).size > limits.fileBytes) {
      return { problem: `"${file}" is over the limit of ${limits.fileBytes / 2 ** 20} MB.`, remedy: 'Split it.' };
    }
    const bytes = readFileSync(absolute);
    // UTF-16 and UTF-32 with no byte-order mark can be valid UTF-8, with a NUL beside each Latin letter.
    return bytes.includes(0) ? notUtf8 : { text: utf8.decode(bytes).replace(/\r\n?/g, '\n') };
  } catch (cause) {
    if (cause instanceof TypeError) return notUtf8;
    return {
      problem: `"${file}" cannot be read (${(cause as NodeJS.ErrnoException).code}).`,
      remedy: 'Check its permissions.',
    };
  }
}
