// Measures the search of a served site in Chromium, each query in a fresh profile:
//   CHROME_PATH=/usr/bin/chromium node tests/bench/search.js URL QUERY...
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { header, median, row } from './measure.js';

const [url, ...queries] = process.argv.slice(2);

async function openDialog(browser) {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: 'networkidle' });
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.keyboard.press('/');
  await page.locator('dialog input').waitFor();
  return { page, responses };
}

/** From a change of the box until its results are in the page, fetches included. */
function timeAnswer(text) {
  const input = document.querySelector('dialog input');
  return new Promise((resolve) => {
    const started = performance.now();
    const observer = new MutationObserver(() => {
      if (input.parentElement.hasAttribute('data-waiting')) return;
      observer.disconnect();
      resolve(performance.now() - started);
    });
    observer.observe(input.parentElement, { attributes: true });
    input.setRangeText(text, 0, input.value.length, 'end');
    input.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

const browser = await chromium.launch({
  executablePath: process.env.CHROME_PATH,
  args: ['--disable-gpu', '--disable-background-networking'],
});
header('Query', 'Fetched, gzipped', 'Median keystroke', 'Slowest keystroke');
for (const query of queries) {
  const pasted = await openDialog(browser);
  await pasted.page.evaluate(timeAnswer, query);
  const bodies = await Promise.all(pasted.responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  const { page } = await openDialog(browser);
  const times = [];
  for (let end = 1; end <= query.length; end++) {
    await page.waitForTimeout(150);
    times.push(await page.evaluate(timeAnswer, query.slice(0, end)));
  }
  row(
    query,
    `${Math.round(bytes / 1000)} KB`,
    `${Math.round(median(times))} ms`,
    `${Math.round(Math.max(...times))} ms`,
  );
}
await browser.close();
