import { escapeText } from '../shared/escape.ts';

/** Code as HTML. At build time, the generator's highlighter takes this file's place. The browser has none. */
export const highlight = (code: string, _language: string): string => escapeText(code);
