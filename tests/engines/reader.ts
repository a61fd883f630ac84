import { expect } from 'vitest';

/** Waits until something holds. While a page is being replaced, a question to it fails and is asked again. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

/** A reader's steps, on a browser from firefox.ts or webkit.ts. Clicks and keys are real input. */
export function readerOn(browser, origin) {
  const { run } = browser;
  const count = (selector) => run((css) => document.querySelectorAll(css).length, selector);
  const topOf = (selector) =>
    run((css) => Math.round(document.querySelector(css).getBoundingClientRect().top), selector);

  async function ready() {
    await eventually(() =>
      run(
        () =>
          !window.old &&
          !!document.querySelector('gf-island') &&
          !document.querySelector('gf-island:not([data-ready])'),
      ),
    ).toBe(true);
  }

  /** Where a click would hit the element, once it has stopped moving. */
  async function middleOf(selector) {
    const points = [];
    await eventually(async () => {
      const point = await run(async (css) => {
        const element = [...document.querySelectorAll(css)].find((each) => each.checkVisibility());
        const middle = () => {
          const [{ x, y, width, height }] = element.getClientRects();
          return [Math.round(x + width / 2), Math.round(y + height / 2)];
        };
        if (!element.contains(document.elementFromPoint(...middle()))) element.scrollIntoView({ block: 'center' });
        await new Promise(requestAnimationFrame);
        return element.contains(document.elementFromPoint(...middle())) ? middle() : null;
      }, selector);
      points.unshift(point);
      return !!point && `${point}` === `${points[1]}`;
    }).toBe(true);
    return points[0];
  }

  const click = async (selector) => browser.clickAt(...(await middleOf(selector)));

  return {
    ...browser,
    count,
    topOf,
    click,
    ready,
    address: () => run(() => location.pathname + location.hash),
    text: (selector) => run((css) => document.querySelector(css)?.textContent ?? '', selector),
    go: (distance) => run((steps) => history.go(steps), distance),
    async open(path) {
      await browser.open('about:blank');
      await browser.open(origin + path);
      await ready();
    },
    async reload() {
      await run(() => {
        window.old = true;
        setTimeout(() => location.reload());
      });
      await ready();
    },
    /** What the clipboard holds, by pasting it as a reader would. */
    async paste() {
      await run(() => {
        document.querySelector('textarea.pasted')?.remove();
        document.body.appendChild(Object.assign(document.createElement('textarea'), { className: 'pasted' })).focus();
      });
      await browser.press('Control+v');
      return run(() => document.querySelector('textarea.pasted').value);
    },
  };
}
