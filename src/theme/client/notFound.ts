import { stem } from './cleanPath.ts';
import { requestPage } from './pages.ts';
import { parsePage, swapPage } from './swap.ts';

/** Goes from `/x.html` to `/x` if that exists, and gives whether it does. */
async function leaveHtmlPath(): Promise<boolean> {
  if (!location.pathname.endsWith('.html')) return false;
  const url = new URL(location.href);
  url.pathname = stem(url.pathname);
  const response = await fetch(url, { method: 'HEAD' });
  if (response.ok) location.replace(url);
  return response.ok;
}

async function showInLocale(): Promise<void> {
  const { pathname } = location;
  const others = document.querySelectorAll<HTMLElement>('.locale-menu a:not([aria-current])');
  const root = [...others]
    .map(({ lang }) => `${document.body.dataset.base}${lang}/`)
    .find((path) => pathname.startsWith(path));
  const html = root && (await (await requestPage(`${root}404.html`)).body?.text());
  const page = html && (await parsePage(html));
  if (page && location.pathname === pathname) swapPage(page);
}

/**
 * A plain host answers `/x.html`, and a missing page of any locale, with the default locale's not-found page. This
 * does what the host did not, and gives whether the reader stays here.
 */
export async function mendNotFound(): Promise<boolean> {
  if (await leaveHtmlPath()) return false;
  await showInLocale();
  return true;
}
