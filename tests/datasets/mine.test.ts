// "My datasets" and the dictionary, on the provider's site.
import { beforeAll, describe, expect, test } from 'vitest';
import { startHost } from '../browser/host.ts';
import { accessibilityFaults, eventually, hydrated, newPage, openPage } from '../support/browser.ts';
import { buildProviderSite } from '../support/site.ts';

let site = null;
beforeAll(async () => {
  const built = await buildProviderSite();
  expect(built.code, built.output).toBe(0);
  site = await startHost(built.out);
});

const key = 'gatefold.datasets:/';
const feed = '/datafeed/metadata-format/track';
const dictionary = '/datafeed/dataset';
const saved = (page) => page.evaluate((name) => localStorage.getItem(name), key);
const shows = async (page, dataset) => (await page.locator(`li[data-dataset="${dataset}"]:visible`).count()) > 0;
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const notice = (page) => page.locator('.mine-link.floating');
const box = (page, name) => page.locator(`dialog input[value="${name}"]`);

/** A reader whose choice is stored as the first release stored it. */
async function reader(choice, path, options = {}) {
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(site.url).origin, localStorage: [{ name: key, value: choice }] }],
  };
  return openPage(site.url + path, { storageState, ...options });
}

describe("a colleague's link", () => {
  const own = 'datasets=Basic,Lyrics&others=hide';

  test('applies to the visit and says so, and the saved choice comes back', async () => {
    const page = await reader(own, `${feed}?datasets=Basic,Reco&others=hide`);
    expect(await notice(page).innerText()).toMatch(/chosen Basic, Reco for this visit.*still saved: Basic, Lyrics/s);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.reload();
    await notice(page).waitFor();
    expect([await shows(page, 'Reco'), await shows(page, 'Lyrics')]).toEqual([true, false]);

    await button(page, 'My datasets').click();
    await box(page, 'Bio').check();
    await page.goBack();
    await page.locator('dialog').waitFor({ state: 'detached' });
    expect(await saved(page)).toBe(own);
    await button(notice(page), 'Back to mine').click();
    expect([await shows(page, 'Reco'), await shows(page, 'Lyrics'), await saved(page)]).toEqual([false, true, own]);
  });

  test('is read in any letter case, and is saved only when the reader asks', async () => {
    const page = await reader(own, `${feed}?datasets=basic,%20RECO,Gone&others=Hide`);
    expect(await notice(page).innerText()).toMatch(/Basic, Reco.*does not have: Gone/s);
    expect([await shows(page, 'Basic'), await shows(page, 'Lyrics'), await saved(page)]).toEqual([true, false, own]);
    await button(notice(page), 'Save as mine').click();
    expect(await saved(page)).toBe('datasets=Basic,Reco&others=hide');
    await notice(page).waitFor({ state: 'detached' });
  });

  test('still applies when its notice is closed, and the dialog then offers to keep it', async () => {
    const page = await reader(own, `${feed}?datasets=Reco&others=hide`);
    await button(notice(page), 'Dismiss').click();
    await page.reload();
    await button(page, 'My datasets').click();
    await button(page.locator('dialog'), 'Save as mine').waitFor();
    expect([await notice(page).count(), await shows(page, 'Reco'), await saved(page)]).toEqual([0, true, own]);
    await page.goto(`${site.url + dictionary}?datasets=Bio`);
    await notice(page).waitFor();
  });

  test('changes nothing if it names no dataset of this site', async () => {
    const page = await reader(own, `${feed}?datasets=Gone&others=hide`);
    await button(notice(page), 'Dismiss').click();
    expect([await shows(page, 'Lyrics'), await shows(page, 'Reco'), await saved(page)]).toEqual([true, false, own]);
  });
});

test('ticks in two tabs add up, and a saved name that the site no longer has is kept and hides nothing', async () => {
  const page = await reader('datasets=Gone&others=hide', feed);
  expect(await shows(page, 'Basic')).toBe(true);
  const other = await page.context().newPage();
  await other.goto(site.url + dictionary);
  for (const tab of [page, other]) await button(tab, 'My datasets').click();
  await box(page, 'Basic').check();
  await eventually(() => box(other, 'Basic').isChecked()).toBe(true);
  await box(other, 'Bio').check();
  await eventually(() => saved(page)).toBe('datasets=Basic,Bio,Gone&others=hide');
});

describe('with other fields hidden', () => {
  const choice = 'datasets=Basic,Bio&others=hide';

  test('the dictionary counts what shows, and names the dataset of a hidden match', async () => {
    const page = await reader(choice, dictionary);
    const rows = page.locator('.dictionary-list > details');
    const [all, visible] = [await rows.count(), await rows.filter({ visible: true }).count()];
    const status = () => page.locator('.dictionary output').textContent();
    await eventually(status).toBe(`Fields: ${visible} · Outside my datasets: ${all - visible}`);
    expect(visible).toBeLessThan(all);
    await page.getByRole('searchbox').fill('iswc');
    expect(await status()).toMatch(/^Fields: 0 · Outside my datasets: \d · Hidden fields come with: Work/);
    await button(page, 'My datasets').click();
    await page.getByLabel('Mark').check();
    expect(await status()).toMatch(/^Fields: [1-9]$/);
  });

  test('each list, table and example that lost a field names its datasets, and no other does', async () => {
    const page = await reader(choice, feed);
    const parts = await page.locator('main :is(.tree, .forms, .api-card)').evaluateAll((all) =>
      all.map((part) => {
        const hidden = (element) => getComputedStyle(element).display === 'none';
        const lost = [...part.querySelectorAll(':is(li, tr, .member)[data-dataset]')].filter(hidden);
        const notes = [...part.querySelectorAll('.withheld')].filter((note) => !hidden(note));
        const named = notes.flatMap((note) => [...note.children]).filter((name) => !hidden(name));
        const names = (elements) => [...new Set(elements.map((element) => element.dataset.dataset))].sort();
        return { lost: names(lost), named: names(named) };
      }),
    );
    expect(parts.filter(({ lost }) => lost.includes('Lyrics')).length).toBeGreaterThan(0);
    for (const { lost, named } of parts) expect(named).toEqual(lost);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('the lyrics example says why it is empty, and Copy as Markdown leaves out the same fields', async () => {
    const page = await reader(choice, '/api/reference#operation/getRecordingLyric', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const operation = page.locator('section:has([id="operation/getRecordingLyric/response/200/lfid"])').last();
    expect(await operation.locator('.withheld.trimmed:visible').innerText()).toMatch(
      /left out of this example come with:\s*Lyrics/,
    );

    async function copied() {
      await button(page, 'Copy as Markdown').click();
      await page.locator('[data-copied=true]').waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    const reference = await copied();
    expect(reference).toMatch(/`isrc`.*"isrc"/s);
    expect(reference.match(/- `lfid`|"lfid":|Dataset: (Lyrics|Reco|External)\)/)?.[0]).toBeUndefined();
    expect(reference.slice(-400)).toMatch(/left out of this copy. They come with: .*Lyrics/);
    for (const [, json] of reference.matchAll(/^```json\n(.*?)^```/gms)) JSON.parse(json);

    await page.goto(site.url + dictionary);
    await hydrated(page);
    const names = await page.locator('.dictionary-list > details:visible summary code').allTextContents();
    const rows = (await copied())
      .split('| Field |')
      .at(-1)
      .matchAll(/^\| `([^`]+)` \|/gm);
    expect(Array.from(rows, ([, name]) => name)).toEqual(names);
  });
});

describe('the dictionary', () => {
  const names = (page) => page.locator('.dictionary summary:visible code').allTextContents();
  const entry = (page, name) => page.locator(`details:has(> [id="field-${name}"])`);

  test('finds a path and a field of a request, and gives an envelope no dataset', async () => {
    const page = await openPage(site.url + dictionary);
    for (const [typed, name] of [
      ['externals.spotify', 'spotify'],
      ['hits[0].externals.spotify', 'spotify'],
      ['id_transaction', 'id_transaction'],
    ]) {
      await page.getByRole('searchbox').fill(typed);
      await eventually(() => names(page)).toEqual([name]);
      expect(await page.locator(`[id="field-${name}"]`).isVisible()).toBe(true);
    }
    expect(await entry(page, 'id_transaction').getByRole('link').getAttribute('href')).toMatch(/id_transaction$/);
    expect(await entry(page, 'hits').getAttribute('data-dataset')).toBeNull();
  });

  test("links a feed's field to its guide, and is as it was left after Back", async () => {
    const page = await openPage(site.url + dictionary);
    await page.getByRole('searchbox').fill('id_track');
    await entry(page, 'id_track').locator('dt:has(:text-is("RecordingFeed")) + dd').getByRole('link').click();
    await page.locator('[id="schema/RecordingFeed/tracks.id_track"]').waitFor();
    expect(new URL(page.url()).pathname).toBe(feed);
    await page.goBack();
    await eventually(() => names(page)).toContain('id_track');
    await eventually(() => names(page)).not.toContain('isrc');
    expect(await page.locator('#field-id_track').isVisible()).toBe(true);
  });

  test('shows an entry that is linked to while the filter hides it', async () => {
    const page = await reader('datasets=Basic&others=hide', dictionary);
    await page.getByRole('searchbox').fill('barcode');
    await page.locator('.dictionary[data-counted=some]').waitFor();
    await page.keyboard.press('Control+k');
    await page.locator('dialog').getByRole('combobox').fill('lfid');
    await page.locator('dialog a[href$="#field-lfid"]').click();
    await page.locator('#field-lfid').waitFor();
    await eventually(() =>
      page.locator('#field-lfid').evaluate((row) => row.getBoundingClientRect().top < innerHeight),
    ).toBe(true);
    expect(await page.locator('.dictionary input').inputValue()).toBe('');
  });
});

test('the button has a visible label where there is room, in each language, and cuts no link short', async () => {
  const page = await newPage();
  for (const locale of ['', '/ja', '/ko']) {
    await page.goto(`${site.url + locale}/getting-started/authorization`);
    for (const [width, labelled] of [
      [1440, true],
      [1280, true],
      [1000, false],
      [768, true],
      [360, false],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.locator('.mine-button > span').isVisible(), `${locale} ${width}`).toBe(labelled);
      const cut = await page
        .locator('.navbar, .navbar nav > a')
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
      if (labelled) expect(cut, `${locale} ${width}`).toBe(0);
    }
  }
});
