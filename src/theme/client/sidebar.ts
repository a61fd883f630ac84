import { delegate, onPage } from './lifecycle.ts';
import { keepInView } from './view.ts';

function sidebar(): HTMLElement | null {
  return document.getElementById('gf.sidebar');
}

function closeDrawer(): void {
  if (sidebar()?.matches(':popover-open')) sidebar()?.hidePopover();
}

/** Each category, by the labels that lead to it. */
function categories(): [string, HTMLDetailsElement][] {
  const path = (details: Element | null | undefined): string => {
    const summary = details?.firstElementChild;
    return summary
      ? `${path(details.parentElement?.closest('details'))}/${summary.ariaLabel ?? summary.textContent}`
      : '';
  };
  return [...(sidebar()?.querySelectorAll('details') ?? [])].map((details) => [path(details), details]);
}

function firstEntry(): string | undefined {
  return sidebar()?.querySelector<HTMLAnchorElement>(':scope > :not(.drawer-head, .drawer-links) a')?.href;
}

const opened = new Map<string, boolean>();

/** Notes the sidebar's state, and gives a function that puts the next page's in the same. */
export function carrySidebar(): () => void {
  for (const [path, details] of categories()) opened.set(path, details.open);
  const first = firstEntry();
  const top = sidebar()?.scrollTop ?? 0;
  return () => {
    for (const [path, details] of categories()) {
      if (!details.parentElement?.querySelector('[aria-current]')) details.open = opened.get(path) ?? details.open;
    }
    if (firstEntry() === first) sidebar()?.scrollTo(0, top);
  };
}

/** The page behind an open drawer takes no focus. */
function shieldPage(inert: boolean): void {
  for (const part of document.querySelectorAll<HTMLElement>('.column, .navbar, .skip-link')) part.inert = inert;
}

export function startSidebar(): void {
  delegate('click', '.sidebar a', closeDrawer);
  addEventListener('popstate', closeDrawer);
  matchMedia('(width < 996px)').addEventListener('change', closeDrawer);
  onPage(() => {
    const drawer = sidebar();
    // Before it closes, so that the browser can give focus back to the menu button.
    drawer?.addEventListener('beforetoggle', () => shieldPage(false));
    drawer?.addEventListener('toggle', () => {
      if (!drawer.matches(':popover-open')) return;
      drawer.querySelector('button')?.focus();
      keepInView(drawer);
      shieldPage(true);
    });
    requestAnimationFrame(() => keepInView(drawer));
  });
}
