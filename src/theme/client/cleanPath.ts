export function stem(path: string): string {
  return path.replace(/(\/index)?\.html$/, '').replace(/\/$/, '');
}

/** Shows the page's own path in place of another spelling of it: with `.html`, `index.html` or the other slash. */
export function cleanAddress(): void {
  const { path } = document.body.dataset;
  if (path && path !== location.pathname && stem(path) === stem(location.pathname)) {
    history.replaceState(history.state, '', path + location.search + location.hash);
  }
}
