import type { ReactNode } from 'react';
import { type Scope, toHtml } from './context.tsx';
import { narrow } from './html.ts';

/** Stands, in an element's text or attribute, for the HTML at this index of the values that are spliced in. */
export function slot(index: number): string {
  return `\0${index}\0`;
}

function splice(pieces: string[], values: string[]): string {
  let html = pieces[0] ?? '';
  for (let at = 1; at < pieces.length; at += 2) html += `${values[Number(pieces[at])]}${pieces[at + 1]}`;
  return html;
}

/** Renders an element around finished HTML, which React could only take inside a wrapper, and balanced. */
export function around(scope: Scope, element: ReactNode, values: string[] = []): string {
  const html = toHtml(scope, element);
  return values.length > 0 ? splice(html.split('\0'), values) : html;
}

/** The same, rendered once an edition. `name` must tell apart all that the element depends on, but for its slots. */
export function shell(scope: Scope, name: string | number, element: () => ReactNode, values: string[] = []): string {
  let pieces = scope.shells.get(name);
  if (!pieces) {
    pieces = narrow(toHtml(scope, element())).split('\0');
    scope.shells.set(name, pieces);
  }
  return splice(pieces, values);
}
