import { fragmentTarget } from './place.ts';
import { showPanel } from './tabs.ts';

/** Opens every fold and tab around an element. Gives whether any was closed. */
function unfold(target: HTMLElement): boolean {
  let folded = false;
  for (let element: HTMLElement | null = target; element; element = element.parentElement) {
    if (element instanceof HTMLDetailsElement && !element.open) {
      element.open = true;
      folded = true;
    } else if (element.hidden && element.role === 'tabpanel') {
      showPanel(element);
      folded = true;
    }
  }
  return folded;
}

/** Makes the next Tab, and a screen reader, go on from an element. */
export function focusQuietly(element: HTMLElement | null | undefined): void {
  if (!element) return;
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

/** Shows what the address's fragment names. With `onlyIfFolded`, a target that the browser could reach is left to it. */
export function landOnFragment(onlyIfFolded = false): HTMLElement | undefined {
  const target = fragmentTarget(location.hash);
  if (target && (unfold(target) || !onlyIfFolded)) target.scrollIntoView();
  dispatchEvent(new Event('gatefold:fragment'));
  return target;
}
