import { holdScroll } from './hold.ts';
import { withoutAlias } from './locator.ts';
import { showPanel } from './tabs.ts';
import { fragmentTarget } from './view.ts';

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

/** Lets the rest of the theme follow the fragment: lists mark their entry, and filters show a target that they hid. */
export function announceFragment(): void {
  dispatchEvent(new Event('gatefold:fragment'));
}

/** Shows what the address's fragment names. With `onlyIfHidden`, a target that the browser could reach is left to it. */
export function landOnFragment(onlyIfHidden = false): HTMLElement | undefined {
  const target = fragmentTarget(location.hash);
  const scrolls = target && (unfold(target) || !onlyIfHidden || !target.checkVisibility());
  announceFragment();
  if (scrolls) holdScroll(() => target.scrollIntoView());
  return target && withoutAlias(target);
}
