/** The element that a fragment names, as a browser would find it. */
export function fragmentTarget(hash: string): HTMLElement | undefined {
  const raw = hash.slice(1);
  let decoded = raw;
  try {
    decoded = decodeURIComponent(raw);
  } catch {
    // A stray percent sign is part of the name.
  }
  const find = (name: string): HTMLElement | undefined =>
    document.getElementById(name) ?? document.getElementsByName(name)[0];
  return raw ? (find(raw) ?? find(decoded)) : undefined;
}

function onScreen(element: Element): boolean {
  const { top } = element.getBoundingClientRect();
  return top >= 0 && top < innerHeight;
}

/** Of some headings or sections in page order, the one being read. None above the first. */
export function sectionInView(sections: HTMLElement[]): HTMLElement | undefined {
  const shown = sections.filter((section) => section.offsetParent);
  // The last sections of a page can never reach the top.
  if (scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2) {
    const target = fragmentTarget(location.hash);
    return shown.find((section) => section.contains(target ?? null) && onScreen(section)) ?? shown.at(-1);
  }
  const line = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 32;
  return shown.findLast((section) => section.getBoundingClientRect().top <= line);
}

/** The query and fragment that lead to where the reader is, in any locale. */
export function readingPlace(): string {
  const target = fragmentTarget(location.hash);
  const selector = document.querySelector('main.wide') ? '[data-section]' : ':is(h2, h3, h4)';
  const sections = [...document.querySelectorAll<HTMLElement>(`main ${selector}[id]`)];
  const place = target && onScreen(target) ? target : sectionInView(sections);
  const id = place?.querySelector(':scope > .alias')?.id ?? place?.id;
  return location.search + (id ? `#${id}` : '');
}

/** Scrolls a list, and never the page, so that its current link shows. */
export function keepInView(list: Element | null): void {
  const link = [...(list?.querySelectorAll('a[aria-current]') ?? [])].at(-1);
  if (!list || !link) return;
  const box = list.getBoundingClientRect();
  const { top, bottom } = link.getBoundingClientRect();
  if (top < box.top || bottom > Math.min(box.bottom, innerHeight)) list.scrollTop += top - box.top - box.height / 3;
}
