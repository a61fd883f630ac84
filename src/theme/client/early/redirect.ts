/** Keeps the query and the fragment, unless the target has its own. */
export function redirect(target: string): void {
  const url = new URL(target, location.href);
  url.search ||= location.search;
  url.hash ||= location.hash;
  location.replace(url);
}
