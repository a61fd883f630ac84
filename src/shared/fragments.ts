// The fragments of Redoc's pages, which the link check and the browser must read alike.

/** For each fragment of `single`, the page that has it in `pages` and what its inner anchors start with there. */
export type Forwards = Map<string, [page: string, prefix: string]>;

/** Splits a link to a field, such as `operation/getAlbum!c=200&path=artists/id&t=response`, before its `!`. */
export function splitFieldLink(fragment: string): [section: string, field: string] {
  const at = fragment.search(/!(?:c|ct|cb|in|path|t)=/);
  return at < 0 ? [fragment, ''] : [fragment.slice(0, at), fragment.slice(at)];
}

/** Where a fragment of `single` is in `pages`. */
export function forwardFragment(forwards: Forwards, fragment: string): { page: string; fragment: string } | undefined {
  const [section, field] = splitFieldLink(fragment);
  const steps = section.split('/');
  for (let length = steps.length; length > 0; length--) {
    const [page, prefix] = forwards.get(steps.slice(0, length).join('/')) ?? [];
    const rest = steps.slice(length).join('/');
    if (page) return { page, fragment: field || (rest && prefix + rest) };
  }
  return undefined;
}

/** Lists, variants and map keys are steps in one path and not in the other, so only names are compared. */
const namesIn = (steps: string[]): string => steps.filter((step) => !/^(?::|\d+$)|\*$/.test(step)).join('\n');

const unescaped = (step: string): string =>
  step.replace(/~([\da-f]+)~/g, (_, code: string) => String.fromCodePoint(Number.parseInt(code, 16)));

/** Of an operation's `ids`, the one that a field link means: that field, or else the nearest thing above it. */
export function findField(field: string, ids: string[]): string | undefined {
  const given = new Map(
    field
      .slice(1)
      .split('&')
      .map((pair) => pair.split('=') as [string, string]),
  );
  const isResponse = given.get('t') === 'response';
  const place = given.get('in');
  const part = isResponse ? `response/${given.get('c') ?? ''}` : (place ?? 'body');
  const pattern = /^(?:operation\/[^/]+\/)?(response\/[^/:]+|\w+)(?::\d+)?(?:\/(header\/)?([^/]+))?$/;
  const wanted = `${namesIn(given.get('path')?.split('/') ?? [])}\n`;
  let best: { id: string; length: number } | undefined;
  for (const id of ids) {
    const [, own = '', header, path] = pattern.exec(id) ?? [];
    if (!(given.has('c') || !isResponse ? own === part : own.startsWith(part))) continue;
    if (path && Boolean(header) !== (isResponse && place === 'header')) continue;
    const names = namesIn(path?.split('.').map(unescaped) ?? []);
    if ((!names || wanted.startsWith(`${names}\n`)) && names.length > (best?.length ?? -1))
      best = { id, length: names.length };
  }
  return best?.id;
}
