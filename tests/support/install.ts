import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

export function findOnPath(...programs) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Skips a test that needs `program` where there is none, and says so. */
export function skipWithout(program, skip) {
  if (findOnPath(program)) return;
  console.warn(`The ${program} tests are skipped: install ${program}, or run as root on Debian to have it installed.`);
  skip(`${program} is not on PATH`);
}

export const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function installFromDebian(...packages) {
  console.log(`Installing Debian's ${packages.join(' and ')} for the tests.`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}

/** The path of a Chromium or Chrome. Where there is none, one is installed. */
export function ensureChromium() {
  const found = process.env.CHROME_PATH || findOnPath(...names) || [chromium.executablePath()].find(existsSync);
  if (found) return found;
  if (canUseApt) {
    installFromDebian('chromium', 'fonts-noto-cjk');
    return findOnPath(...names);
  }
  console.log("No Chromium was found in CHROME_PATH or on PATH. Installing Playwright's own for the tests.");
  const cli = fileURLToPath(new URL('../../node_modules/playwright-core/cli.js', import.meta.url));
  execFileSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  return chromium.executablePath();
}
