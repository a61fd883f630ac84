/** A fetched page. It has no `body` when only a full load can show it. */
interface Fetched {
  url: string;
  /** Left as bytes, since most prefetched pages are never shown and decoding a long one blocks the reader. */
  body?: Blob;
}

const keptPages = 30;
const freshFor = 5 * 60_000;
const pages = new Map<string, { at: number; page: Promise<Fetched> }>();

async function request(url: string, init: RequestInit): Promise<Fetched> {
  try {
    const response = await fetch(url, { mode: 'same-origin', ...init });
    if (response.ok && response.headers.get('content-type')?.includes('text/html')) {
      return { url: response.url, body: await response.blob() };
    }
    await response.body?.cancel();
    return { url };
  } catch (error) {
    // A redirect to another host, such as a sign-in page, fails just as a dead network does.
    const probe = await fetch(url, { method: 'HEAD', redirect: 'manual' }).catch(() => undefined);
    if (probe?.type === 'opaqueredirect') return { url };
    throw error;
  }
}

export function hasPage(path: string): boolean {
  return Date.now() - (pages.get(path)?.at ?? 0) < freshFor;
}

/** Fetches a path once, and keeps the answer for a while unless it is a failure. */
export function fetchPage(path: string, init: RequestInit = {}): Promise<Fetched> {
  const kept = hasPage(path) && pages.get(path);
  if (kept) return kept.page;
  const page = request(path, init);
  const forget = (): boolean => pages.delete(path);
  forget();
  pages.set(path, { at: Date.now(), page });
  if (pages.size > keptPages) pages.delete(pages.keys().next().value ?? '');
  page.then(({ body }) => body ?? forget(), forget);
  return page;
}

export async function readPage(path: string, init?: RequestInit): Promise<{ url: string; html?: string }> {
  const { url, body } = await fetchPage(path, init);
  return { url, html: await body?.text() };
}

export function forgetPages(): void {
  pages.clear();
}

/** A link that script may follow: on this host, in this tab, and to what looks like a page. */
export function isRoutable(link: Element): link is HTMLAnchorElement {
  return (
    link instanceof HTMLAnchorElement &&
    link.origin === location.origin &&
    (!link.target || link.target === '_self') &&
    !link.matches('[download], [rel~=external]') &&
    link.pathname.startsWith(document.body.dataset.base ?? '/') &&
    // A version or a name may hold a dot (`/1.2`, `/node.js`), so only the usual downloads are ruled out unseen.
    !/\.(json|ya?ml|xml|txt|md|csv|pdf|zip|gz|png|jpe?g|gif|svg|webp|mp[34])$/i.test(link.pathname)
  );
}
