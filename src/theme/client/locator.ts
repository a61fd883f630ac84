/** The nth element of a tag and first class, among the children of the last element found or (`+`) its later siblings. */
type Step = [relation: '>' | '+', kind: string, nth: number];

/**
 * Finds an element again in another copy of its page, or in a translation: the nearest id at or before it, and the
 * steps from there. A row of the first table under a heading is `['limits', ['+', 'table.', 0], …, ['>', 'tr.', 4]]`.
 */
export type Locator = [id: string, ...steps: Step[]];

/** An alias is an empty element that gives its parent a second id. */
export function withoutAlias(element: HTMLElement): HTMLElement {
  return (element.matches('.alias, .api-alias') && element.parentElement) || element;
}

/** Only elements of one kind are counted, so a notice or a pause among them changes nothing. */
function kindOf(element: Element): string {
  return `${element.localName}.${element.classList[0] ?? ''}`;
}

export function locate(element: Element, ...steps: Step[]): Locator {
  // A translated heading goes by its id in the default locale, which every locale knows.
  const { id } = element.firstElementChild?.matches('.alias') ? element.firstElementChild : element;
  if (id || !element.parentElement) return [id, ...steps];
  const kind = kindOf(element);
  let nth = 0;
  for (let before = element.previousElementSibling; before; before = before.previousElementSibling) {
    if (before.id) return locate(before, ['+', kind, nth], ...steps);
    if (kindOf(before) === kind) nth++;
  }
  return locate(element.parentElement, ['>', kind, nth], ...steps);
}

/** It stops at the next id, so a section that has become shorter never lends the elements of the one after it. */
function follow(from: Element | null, [relation, kind, nth]: Step): Element | null {
  let left = nth;
  let next = (relation === '>' ? from?.firstElementChild : from?.nextElementSibling) ?? null;
  for (; next && !next.id; next = next.nextElementSibling) if (kindOf(next) === kind && left-- === 0) return next;
  return null;
}

export function findElement([id, ...steps]: Locator): HTMLElement | undefined {
  const named = id ? document.getElementById(id) : document.documentElement;
  const start = named?.matches('.alias') ? named.parentElement : named;
  return (steps.reduce<Element | null>(follow, start) as HTMLElement | null) ?? undefined;
}
