import { firefox } from 'playwright-core';
import { findOnPath } from '../support/install.ts';

/** Debian's own Firefox, which Playwright drives through WebDriver BiDi. With no DNS, it reaches only loopback. */
export async function startFirefox() {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findOnPath('firefox-esr'),
    firefoxUserPrefs: { 'network.dns.disabled': true },
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  return {
    open: (url) => page.goto(url),
    run: (script, argument = undefined) => page.evaluate(script, argument),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    press: (keys) => page.keyboard.press(keys),
    close: () => browser.close(),
  };
}
