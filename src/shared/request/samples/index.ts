import type { HttpRequest } from '../call.ts';
import { type Code, htmlOf, textOf } from './code.ts';
import { curl } from './curl.ts';
import { go } from './go.ts';
import { javascript } from './javascript.ts';
import { python } from './python.ts';

const writers = { curl, javascript, python, go } satisfies Record<string, (request: HttpRequest) => Code>;

export type SampleLanguage = keyof typeof writers;

export const languages: { id: SampleLanguage; label: string; client: string }[] = [
  { id: 'curl', label: 'curl', client: 'HTTP' },
  { id: 'javascript', label: 'JavaScript', client: 'fetch' },
  { id: 'python', label: 'Python', client: 'requests' },
  { id: 'go', label: 'Go', client: 'net/http' },
];

/** A program that sends the request and prints the answer. It reads each credential from the environment. */
export function sampleText(request: HttpRequest, language: SampleLanguage): string {
  return textOf(writers[language](request));
}

/** The same program as escaped HTML, with the `token` spans of any other code block. */
export function sampleHtml(request: HttpRequest, language: SampleLanguage): string {
  return htmlOf(writers[language](request));
}
