// Times `dev` as a writer meets it.
import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { cli, median, remove, timed, usage } from './measure.js';
import { gatefold } from './tools.js';

/** Starts `dev` with no cache, and stops it after `use`. The time is until it listens with a built site. */
export async function withDev(root, use = () => {}) {
  remove(root, gatefold.generated);
  const started = performance.now();
  // In a group of its own, so that Ctrl-C can be sent past GNU time.
  const dev = spawn('time', timed(cli('dev', '--port', '0')), { cwd: root, detached: true, stdio: 'pipe' });
  const stop = () => process.kill(-dev.pid, 'SIGINT');
  const ended = new Promise((resolve) => dev.once('exit', resolve));
  process.once('SIGINT', stop);
  dev.stderr.resume();
  const url = await new Promise((resolve, reject) => {
    dev.stdout.on('data', (chunk) => /http:\S+/.test(chunk) && resolve(/http:\S+/.exec(chunk)[0]));
    ended.then(() => reject(new Error(`dev did not start in ${root}.`)));
  });
  const seconds = (performance.now() - started) / 1000;
  let result;
  try {
    result = await use(url);
  } finally {
    process.off('SIGINT', stop);
    stop();
    await ended;
  }
  return { seconds, ...usage(), result };
}

/** The median seconds from `save(text)` until the page at `url` shows that text in Chromium: of seven saves, or fewer slow ones. */
export async function timeSaves(url, save) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROME_PATH ?? '/usr/bin/chromium',
    args: ['--disable-background-networking'],
  });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    const times = [];
    const until = Date.now() + 8000;
    for (let number = 0; number < 7 && Date.now() < until; number++) {
      await setTimeout(500);
      const text = `Save ${number}.`;
      const shown = page.waitForFunction(
        (wanted) => document.querySelector('main').textContent.includes(wanted) && Date.now(),
        text,
      );
      await setTimeout(100);
      const saved = Date.now();
      save(text);
      times.push((await (await shown).jsonValue()) - saved);
    }
    return median(times) / 1000;
  } finally {
    await browser.close();
  }
}
