import { delegate } from './lifecycle.ts';

function closeMenus(except?: EventTarget | null): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>('details.menu[open]')) {
    if (!(except instanceof Node && menu.contains(except))) menu.open = false;
  }
}

function steer(menu: HTMLElement, event: KeyboardEvent): void {
  const links = [...menu.querySelectorAll('a')];
  const at = links.indexOf(event.target as HTMLAnchorElement);
  if (event.key === 'Escape') {
    closeMenus();
    menu.querySelector('summary')?.focus();
  } else if (links.length > 0 && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
    event.preventDefault();
    menu.setAttribute('open', '');
    links.at(event.key === 'ArrowDown' ? (at + 1) % links.length : Math.max(at, 0) - 1)?.focus();
  }
}

/** Menus are `<details>`, which open without script. This adds what is expected of a dropdown. */
export function startMenus(): void {
  document.addEventListener('click', ({ target }) => closeMenus((target as Element).closest?.('a') ? null : target));
  document.addEventListener('focusin', ({ target }) => closeMenus(target));
  delegate('keydown', 'details.menu', steer);
}
