import { chromium } from 'playwright-core';
import { ensureChromium } from './install.ts';

/** A headless Chromium that contacts no host by itself. */
export function launchChromium() {
  return chromium.launch({
    executablePath: ensureChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
