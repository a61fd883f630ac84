import { atPageEnd } from './view.ts';

let release = (): void => {};

export function releaseScroll(): void {
  release();
}

/**
 * Scrolls, and does so again before each paint in which the page's height has changed, until the reader takes over.
 * Heights change after a landing: a reference lays out only what is near the screen, and images and filters arrive.
 */
export function holdScroll(scroll: () => void): void {
  release();
  scroll();
  let top = scrollY;
  const keep = (): void => {
    // A page that has shrunk pulls the screen up with it. Any other movement is the reader's.
    if (scrollY === top || (scrollY < top && atPageEnd())) scroll();
    else release();
    top = scrollY;
  };
  const { style } = document.documentElement;
  const listening = new AbortController();
  const observer = new ResizeObserver(keep);
  release = () => {
    observer.disconnect();
    listening.abort();
    style.removeProperty('overflow-anchor');
  };
  // The browser's own anchoring would look like the reader scrolling.
  style.setProperty('overflow-anchor', 'none');
  observer.observe(document.body);
  const options = { signal: listening.signal, passive: true };
  addEventListener('scroll', () => scrollY === top || keep(), options);
  for (const type of ['wheel', 'pointerdown', 'keydown', 'click']) {
    addEventListener(type, release, { ...options, capture: true });
  }
}
