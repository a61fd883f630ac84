/** The element that a fragment names, as a browser would find it. */
export function fragmentTarget(hash: string, page = document): HTMLElement | undefined {
  const raw = hash.slice(1);
  let decoded = raw;
  try {
    decoded = decodeURIComponent(raw);
  } catch {
    // A stray percent sign is part of the name.
  }
  const find = (name: string): HTMLElement | undefined => page.getElementById(name) ?? page.getElementsByName(name)[0];
  return raw ? (find(raw) ?? find(decoded)) : undefined;
}

export function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}

export function onScreen(element: Element | null | undefined): element is HTMLElement {
  return !!element?.checkVisibility() && topOf(element) >= 0 && topOf(element) < innerHeight;
}

export function atPageEnd(): boolean {
  return scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
}

/** How far down the screen the text starts, below the navbar. */
export function readingLine(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
}

/** Of some headings or sections in page order, the one being read. None above the first. */
export function sectionInView(sections: HTMLElement[]): HTMLElement | undefined {
  const shown = sections.filter((section) => section.offsetParent);
  // The last sections of a page can never reach the top.
  if (scrollY > 0 && atPageEnd()) {
    const target = fragmentTarget(location.hash);
    return shown.find((section) => section.contains(target ?? null) && onScreen(section)) ?? shown.at(-1);
  }
  const line = readingLine() + 32;
  return shown.findLast((section) => topOf(section) <= line);
}

/** Scrolls a list, and never the page, so that its current link shows. */
export function keepInView(list: Element | null): void {
  const link = [...(list?.querySelectorAll('a[aria-current]') ?? [])].at(-1);
  if (!list || !link) return;
  const box = list.getBoundingClientRect();
  const { top, bottom } = link.getBoundingClientRect();
  if (top < box.top || bottom > Math.min(box.bottom, innerHeight)) list.scrollTop += top - box.top - box.height / 3;
}

/** Makes the next Tab, and a screen reader, go on from an element: by default, from the start of the text. */
export function focusQuietly(element: HTMLElement | null = document.querySelector('main')): void {
  if (!element) return;
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}
