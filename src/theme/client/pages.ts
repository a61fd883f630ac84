import { stem } from './cleanPath.ts';

/** A fetched page. It has no `body` when only a full load can show it. */
export interface Fetched {
  url: string;
  /** Left as bytes, since most prefetched pages are never shown and decoding a long one blocks the reader. */
  body?: Blob;
  /** Set on a kept copy that stands in for a host that cannot be reached. */
  outage?: unknown;
}

/** How long the host may stay silent, in milliseconds. A slow page that keeps arriving is never cut off. */
export const patience = 10_000;

const keptCopies = 30;
const copies = new Map<string, Fetched>();
const requests = new Map<string, AbortController>();
let pressed: { path: string; at: number; page: Promise<Fetched> } | undefined;

/** The host's answer about a path, if it gives any. */
export function probe(path: string): Promise<Response | undefined> {
  const signal = AbortSignal.timeout(patience);
  return fetch(path, { method: 'HEAD', cache: 'no-store', redirect: 'manual', signal }).catch(() => undefined);
}

async function download(url: string, init: RequestInit, onProgress: () => void): Promise<Fetched> {
  // With `no-cache` the browser asks whether its copy still holds, whatever the host's headers allow.
  const response = await fetch(url, { mode: 'same-origin', cache: 'no-cache', ...init });
  const reader = response.body?.getReader();
  if (!reader || !response.ok || !response.headers.get('content-type')?.includes('text/html')) {
    await reader?.cancel();
    return { url };
  }
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onProgress();
  }
  return { url: response.url, body: new Blob(parts) };
}

/** Always asks the host, so that no page from before a deployment is shown while the host can be reached. */
export async function requestPage(path: string, priority?: RequestPriority): Promise<Fetched> {
  const request = new AbortController();
  const { signal } = request;
  // The browser would queue this request behind a stalled one for the same path.
  requests.get(path)?.abort();
  requests.set(path, request);
  let timer: number | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => request.abort('timeout'), patience);
  };
  const copy = copies.get(path);
  // Where the host is known to add a slash, that round trip is saved.
  const url = copy && stem(new URL(copy.url).pathname) === stem(path) ? copy.url : path;
  try {
    wait();
    const page = await download(url, { signal, priority }, wait);
    copies.delete(path);
    if (page.body) copies.set(path, page);
    if (copies.size > keptCopies) copies.delete(copies.keys().next().value ?? '');
    return page;
  } catch (error) {
    if (signal.aborted) throw signal.reason;
    const answer = await probe(url);
    // A redirect to another host, such as a sign-in page, fails just as a dead network does.
    if (answer?.type === 'opaqueredirect') return { url };
    if (!answer && copy) return { ...copy, outage: error };
    throw error;
  } finally {
    clearTimeout(timer);
    if (requests.get(path) === request) requests.delete(path);
  }
}

export function hasPage(path: string): boolean {
  return copies.has(path) || requests.has(path);
}

/** Starts the request of a click as the button goes down. */
export function pressPage(path: string): void {
  pressed = { path, at: Date.now(), page: requestPage(path) };
  // The click reports a failure.
  pressed.page.catch(() => {});
}

/** The page that the reader is waiting for. Other requests give up their connections. */
export function demandPage(path: string): Promise<Fetched> {
  const started = pressed?.path === path && Date.now() - pressed.at < 1000 ? pressed.page : undefined;
  pressed = undefined;
  for (const [other, request] of requests) if (other !== path) request.abort();
  return started ?? requestPage(path);
}
