// Measures pages of a served site in Chromium, with its CPU slowed four times and an empty cache:
//   CHROME_PATH=/usr/bin/chromium node tests/bench/browser.js URL...
// With FROM=URL, each is reached by a click on that page, and only the blocking after the click counts.
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { median } from './measure.js';

const from = process.env.FROM;
const runs = Number(process.env.RUNS ?? 5);

function observe() {
  const totals = { blocking: 0, longest: 0, shift: 0 };
  window.totals = totals;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) {
      totals.blocking += duration - 50;
      totals.longest = Math.max(totals.longest, duration);
    }
  }).observe({ type: 'longtask', buffered: true });
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) totals.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}

async function measure(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(observe);
  const scripts = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  await page.goto(from ?? url);
  if (from) {
    await page.waitForTimeout(3000);
    await page.evaluate((href) => {
      Object.assign(window.totals, { blocking: 0, longest: 0 });
      document.body.appendChild(Object.assign(document.createElement('a'), { href })).click();
    }, url);
    await page.waitForFunction((start) => location.href !== start, from);
  }
  await page.waitForTimeout(3000);
  const totals = await page.evaluate(() => ({
    ...window.totals,
    paint: performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
  }));
  const bodies = await Promise.all(scripts.map((response) => response.body()));
  await page.close();
  return { ...totals, script: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) };
}

const browser = await chromium.launch({
  executablePath: process.env.CHROME_PATH,
  args: ['--disable-gpu', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
const table = {};
for (const url of process.argv.slice(2)) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure(browser, url));
  const middle = (name) => median(results.map((result) => result[name]));
  table[url] = {
    'blocking, ms': Math.round(middle('blocking')),
    'longest task, ms': Math.round(middle('longest')),
    'first paint, ms': Math.round(middle('paint')),
    'layout shift': Math.max(...results.map((result) => result.shift)),
    'script, KB gzipped': Number((middle('script') / 1000).toFixed(1)),
  };
}
await browser.close();
console.log(`Medians of ${runs} runs. Blocking is the time by which tasks exceed 50 ms; the shift is the worst run's.`);
console.table(table);
