function stem(path: string): string {
  return path.replace(/(\/index)?\.html$/, '').replace(/\/$/, '');
}

/** Shows the page's own path in place of another spelling of it: with `.html`, `index.html` or the other slash. */
export function cleanAddress(): void {
  const { path } = document.body.dataset;
  if (path && path !== location.pathname && stem(path) === stem(location.pathname)) {
    history.replaceState(history.state, '', path + location.search + location.hash);
  }
}

/** A plain host answers `/x.html` with the not-found page. Goes to `/x` if that exists, and gives whether it does. */
export async function leaveHtmlPath(): Promise<boolean> {
  if (document.body.dataset.path || !location.pathname.endsWith('.html')) return false;
  const url = new URL(location.href);
  url.pathname = stem(url.pathname);
  const response = await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  if (response?.ok) location.replace(url);
  return !!response?.ok;
}
