import { setTimeout } from 'node:timers/promises';
import { LinkChecker, type LinkResult } from 'linkinator';
import { escapeAttribute } from '../../shared/escape.ts';
import { listen } from './listen.ts';

export const timeout = 20_000;

/** linkinator's own retry has no end and no longest wait, so one host could hold a build for ever. */
const retries = 3;
const longestWaitMs = 60_000;
const usualWaitMs = 2000;

/** Requests each URL from one page of links, so that linkinator does not go on into the pages that they lead to. */
async function failuresOf(urls: string[]): Promise<LinkResult[]> {
  const page = urls.map((url) => `<a href="${escapeAttribute(url)}"></a>`).join('');
  const { origin, close } = await listen(
    (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(page),
    { port: 0 },
  );
  try {
    const { links } = await new LinkChecker().check({ path: `${origin}/`, timeout, concurrency: 8 });
    return links.filter(({ state }) => state === 'BROKEN');
  } finally {
    await close();
  }
}

/** How long a host asks to be left alone, if it does. `Retry-After` is seconds or a date. */
export function waitAskedBy({ status, failureDetails = [] }: LinkResult): number | undefined {
  const asked = failureDetails.map((one) => ('headers' in one ? one.headers['retry-after'] : undefined)).at(-1);
  if (status !== 429 && !(status === 503 && asked)) return undefined;
  const wait = /^\d+$/.test(asked ?? '') ? Number(asked) * 1000 : Date.parse(asked ?? '') - Date.now();
  return Number.isNaN(wait) ? usualWaitMs : Math.max(0, wait);
}

/** The outside links that fail, by URL. */
export async function probe(urls: string[]): Promise<Map<string, LinkResult>> {
  const failures = new Map((await failuresOf(urls)).map((link) => [link.url, link]));
  for (let retry = 0; retry < retries; retry++) {
    const busy = [...failures.values()].filter((link) => (waitAskedBy(link) ?? Infinity) <= longestWaitMs);
    if (busy.length === 0) break;
    await setTimeout(Math.max(...busy.map((link) => waitAskedBy(link) ?? 0)));
    for (const { url } of busy) failures.delete(url);
    for (const link of await failuresOf(busy.map(({ url }) => url))) failures.set(link.url, link);
  }
  return failures;
}
