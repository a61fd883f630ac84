// Seeded random walks through clicks, history moves, outages, stalls and deployments. SEEDS=50 runs more of them.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { eventually, hydrated, newPage } from '../support/browser.ts';
import { buildSite, listFiles, scratch } from '../support/site.ts';
import { filler, useHttpCache } from './fixture.ts';
import { startHost } from './host.ts';

const names = ['a', 'b', 'c', 'd'];
const links = names.map((name) => `[${name}](./${name}.md) [${name}#end](./${name}.md#end)`).join(' ');
const files = Object.fromEntries(
  names.map((name) => [
    `content/${name}.md`,
    `# ${name}\n\nEdition 0.\n\n${links} [#end](#end)\n\n${filler(30)}## End\n`,
  ]),
);

/** Two builds whose style sheets differ, so that going from one to the other takes a full load. */
let builds = null;
beforeAll(async () => {
  builds = await Promise.all(
    ['#3900d4', '#004400'].map((light) =>
      buildSite({ ...files, 'content/index.md': '# Home' }, { title: 'Docs', colors: { light, dark: '#a84bd2' } }),
    ),
  );
  for (const { code, output } of builds) expect(code, output).toBe(0);
});

const click = fc.record({ click: fc.constantFrom(...names, ...names.map((name) => `${name}#end`), '#end') });
const go = fc.record({ go: fc.constantFrom(-1, -1, -2, 1) });
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ moves: fc.array(fc.oneof(click, go), { minLength: 1, maxLength: 1 }) }) },
  { weight: 3, arbitrary: fc.record({ moves: fc.array(fc.oneof(click, go), { minLength: 2, maxLength: 4 }) }) },
  { weight: 3, arbitrary: fc.record({ network: fc.constantFrom('up', 'up', 'down', 'stalled') }) },
  { weight: 2, arbitrary: fc.record({ deploy: fc.constantFrom(0, 0, 1) }) },
  { weight: 2, arbitrary: fc.record({ press: fc.constantFrom('.retry', '.dismiss', 'reload') }) },
);

/** Runs in the page. Makes each move without waiting for a page to arrive, and gives where the last one should end. */
async function makeMoves(moves) {
  let goal = null;
  for (const { click, go } of moves) {
    if (window.leaving) return null;
    if (click) {
      const anchor = [...document.querySelectorAll('.prose a')].find(({ text }) => text === click);
      goal = click === '#end' ? document.body.dataset.path : `/${click[0]}`;
      anchor.click();
      continue;
    }
    // An entry of an earlier document is loaded by the browser, not by the site.
    const entry = navigation.entries()[navigation.currentEntry.index + go];
    if (!entry?.sameDocument) continue;
    goal = new URL(entry.url).pathname;
    history.go(go);
    await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
  }
  return goal;
}

/** Runs in the page. */
function look() {
  const page = `/${document.querySelector('h1').textContent}`;
  return {
    page,
    agrees: location.pathname === page && document.title === `${page.slice(1)} | Docs`,
    busy: !!window.leaving || 'loading' in document.documentElement.dataset,
    failed: !!document.querySelector('.failure'),
    edition: Number(/Edition (\d+)/.exec(document.body.textContent)[1]),
  };
}

function publish(build, edition) {
  const folder = scratch();
  cpSync(build.out, folder, { recursive: true });
  for (const file of listFiles(folder).filter((name) => name.endsWith('.html'))) {
    const path = join(folder, file);
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('Edition 0', `Edition ${edition}`));
  }
  return folder;
}

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, index) => index + 1);

test.each(seeds)('navigation ends, on the newest page, with its own address (seed %i)', async (seed) => {
  const host = await startHost(builds[0].out, '/', 'max-age=600');
  let network = 'up';
  let edition = 0;
  host.answer(/./, (request, _response, usual) => {
    if (network === 'up') usual();
    else if (network === 'down') request.destroy();
  });
  const page = await newPage({ allow: [/Failed to load|ERR_/] });
  await useHttpCache(page);
  await page.clock.install();
  await page.addInitScript(() => addEventListener('beforeunload', () => Object.assign(window, { leaving: true })));
  await page.goto(`${host.url}/a`);
  await hydrated(page);

  /** Lets time pass until nothing is under way. A page that is being replaced cannot be asked, and is asked again. */
  async function rest(story) {
    let seen = null;
    await eventually(async () => {
      await page.clock.fastForward(network === 'stalled' ? 10_000 : 200).catch(() => {});
      seen = await page.evaluate(look).catch(() => null);
      return { story, ...seen };
    }).toMatchObject({ story, agrees: true, busy: false });
    if (network === 'up') await hydrated(page);
    return seen;
  }

  const steps = fc.sample(step, { seed, numRuns: 30 });
  let before = await rest('start');
  for (const [index, next] of steps.entries()) {
    const story = JSON.stringify(steps.slice(0, index + 1));
    let goal = null;
    if (next.network) network = next.network;
    else if ('deploy' in next) host.deploy(publish(builds[next.deploy], ++edition));
    else if (next.moves) goal = await page.evaluate(makeMoves, next.moves).catch(() => null);
    else if (next.press !== 'reload') await page.evaluate((name) => document.querySelector(name)?.click(), next.press);
    else if (network === 'up') await page.reload();
    const after = await rest(story);
    if (goal && network === 'up') expect(after, story).toMatchObject({ page: goal, failed: false });
    if (goal && after.page !== goal) expect(after.failed, story).toBe(true);
    if (network === 'up' && after.page !== before.page) expect(after.edition, story).toBe(edition);
    before = after;
  }
});
