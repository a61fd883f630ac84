import type { IndexFiles } from './files.ts';

const plain = (path: string): string => path.toLowerCase().replace(/[^\p{L}\p{N}/.:*-]/gu, '_');

/** The term of an operation's path, with `*` for each parameter. No other term starts with a slash. */
export function pathTerm(template: string): string {
  return plain(template.replace(/\{[^}]*\}/g, '*').replace(/\?.*/, '')).replace(/(?<=.)\/$/, '');
}

/** The path in a query such as `GET https://api.example.com/albums/12?limit=5`, and the query without the rest of it. */
export function findPath(typed: string): { path?: string; text: string } {
  const token = typed.split(/[\s'"]+/).find((part) => part.includes('/'));
  const path = token?.replace(/^https?:\/\/[^/]*/i, '').replace(/[?#].*/, '');
  if (!token || !path) return { text: typed };
  return { path: pathTerm(path.replace(/^\/?/, '/')), text: typed.replace(token, () => path) };
}

/** How well a template fits the end of a path, whose start may be the server's. 0 if it does not. */
function fitOf(template: string, path: string[]): number {
  const segments = template.split('/').slice(1);
  const tail = path.slice(-segments.length);
  const fixed = segments.filter((segment) => segment !== '*').length;
  if (tail.length < segments.length || (fixed === 0 && path.length > segments.length)) return 0;
  const fits = segments.every((segment, at) => {
    const [start = '', ...rest] = segment.split('*');
    return rest.length === 0
      ? tail[at] === segment
      : tail[at]?.startsWith(start) && tail[at].endsWith(rest.at(-1) ?? '');
  });
  return fits ? segments.length + fixed + template.replaceAll('*', '').length / 1000 : 0;
}

/** The postings of the operations that would answer a path. */
export async function operationsAt(path: string, files: IndexFiles): Promise<string | undefined> {
  const segments = path.split('/').slice(1);
  const fits = (await files.termsFrom('/')).map(([term, postings]) => ({ postings, fit: fitOf(term, segments) }));
  return fits.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit)[0]?.postings;
}
