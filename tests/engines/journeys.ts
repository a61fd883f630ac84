// The main journeys through the provider's site, in the two engines that `npm test` does not use.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startHost } from '../browser/host.ts';
import { buildProviderSite } from '../support/site.ts';
import { startFirefox } from './firefox.ts';
import { eventually, readerOn } from './reader.ts';
import { startWebKit } from './webkit.ts';

const guide = '/getting-started/authorization';
const track = '/datafeed/metadata-format/track';
const field = 'operation/getArtist/response/200/band_members.name_role';

let site = null;
beforeAll(async () => {
  const built = await buildProviderSite();
  expect(built.code, built.output).toBe(0);
  site = { ...built, ...(await startHost(built.out)) };
});

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (_name, start) => {
  let reader = null;
  beforeAll(async () => {
    reader = readerOn(await start(), site.origin);
  });
  afterAll(() => reader?.close());

  const isAt = (selector, top) =>
    eventually(async () => Math.abs((await reader.topOf(selector)) - top)).toBeLessThan(3);
  const showing = (path) => eventually(() => reader.run(() => document.body.dataset.path)).toBe(path);

  test('a link swaps the page, and Back, Forward and a reload keep the place and its folds', async () => {
    await reader.open(track);
    await reader.run(() => Object.assign(window, { marked: true }).marked);
    await reader.click('main .fold:not([open]) > summary');
    const id = await reader.run(
      () => [...document.querySelectorAll('.fold[open] li')].find((li) => li.checkVisibility()).id,
    );
    const row = `[id="${id}"]`;
    const top = await reader.topOf(row);
    await reader.click('.sidebar a[href="/datafeed/delivery"]');
    await showing('/datafeed/delivery');
    expect(await reader.run(() => [window.marked, scrollY])).toEqual([true, 0]);
    await reader.go(-1);
    await showing(track);
    await isAt(row, top);
    await reader.reload();
    await isAt(row, top);
    await reader.go(1);
    await showing('/datafeed/delivery');
    expect(await reader.address()).toBe('/datafeed/delivery');
  });

  test('a contents link jumps, the language menu keeps the section, and Back undoes both', async () => {
    await reader.open('/datafeed/delivery');
    await reader.click('.contents a[href="#deleted-album"]');
    await isAt(':target', 80);
    await reader.click('.locale-menu summary');
    await reader.click('.locale-menu a[lang=ja]');
    await showing('/ja/datafeed/delivery');
    expect(await reader.address()).toBe('/ja/datafeed/delivery#deleted-album');
    await isAt('#deleted-album', 80);
    await reader.go(-2);
    await showing('/datafeed/delivery');
    await eventually(() => reader.run(() => [location.hash, scrollY])).toEqual(['', 0]);
  });

  test('a link to a nested field of the reference opens it, also after a reload', async () => {
    await reader.open(`/api/reference#${field}`);
    await isAt(`[id="${field}"]`, 80);
    await reader.reload();
    await isAt(`[id="${field}"]`, 80);
    expect(await reader.run((id) => document.getElementById(id).checkVisibility(), field)).toBe(true);
  });

  test('when Back fails, the address returns to the page that shows, and Retry goes back', async () => {
    await reader.open(track);
    const mend = site.answer(/track/, (request) => request.destroy());
    await reader.click('.navbar a[href="/"]');
    await showing('/');
    await reader.go(-1);
    await eventually(() => reader.count('.failure')).toBe(1);
    await eventually(reader.address).toBe('/');
    mend();
    await reader.click('.failure .retry');
    await showing(track);
    expect(await reader.address()).toBe(track);
  });

  test('the colour mode switches, and lasts through a reload', async () => {
    const background = () => reader.run(() => getComputedStyle(document.documentElement).backgroundColor);
    await reader.open(guide);
    const first = await background();
    await reader.click('.theme-switch');
    await eventually(background).not.toBe(first);
    const second = await background();
    await reader.reload();
    expect(await background()).toBe(second);
  });

  test('search opens by its key, and Enter follows the first result', async () => {
    await reader.open(guide);
    await reader.press('/');
    await eventually(() => reader.count('dialog.search[open]')).toBe(1);
    await reader.type('rate limiting');
    await reader.press('Enter');
    await showing('/getting-started/rate-limiting');
    await reader.go(-1);
    await showing(guide);
  });

  test('a code block and the page as Markdown are copied', async () => {
    await reader.open(guide);
    const code = await reader.text('.prose .code pre');
    await reader.click('.prose .code .copy');
    await eventually(async () => (await reader.paste()).trim()).toBe(code.trim());
    await reader.click('.copy-markdown');
    await eventually(reader.paste).toBe(site.read(`${guide}.md`));
  });

  test('Try it gets an answer from the sandbox, and Back closes it', async () => {
    await reader.open('/api/reference#operation/getArtist');
    await reader.click('[id$="operation/getArtist"].operation [data-feature=try-it]');
    await reader.click('.try-panel [type=submit]');
    await eventually(() => reader.text('.try-outcome')).toMatch(/200 OK.*"name"/s);
    await reader.go(-1);
    await eventually(() => reader.count('.try-panel[open]')).toBe(0);
    expect(await reader.address()).toBe('/api/reference#operation/getArtist');
  });
});
