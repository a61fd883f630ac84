import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hydrated, openPage } from '../support/browser.ts';
import { skipWithout } from '../support/install.ts';
import { buildFolder, gatefold, scratch, writeFiles } from '../support/site.ts';
import { startNginx } from './nginx.ts';

test.for([
  { baseUrl: '/', addsSlash: false },
  { baseUrl: '/catalog/', addsSlash: true },
  { baseUrl: '/catalog/', trailingSlash: true, addsSlash: false },
  { baseUrl: '/', trailingSlash: false, addsSlash: false },
])(
  'the starter works behind nginx, under the strict policy: %o',
  async ({ baseUrl, trailingSlash, addsSlash }, { skip }) => {
    skipWithout('nginx', skip);
    const [site, root] = [scratch(), scratch()];
    await gatefold(['init', site]);
    const settings = JSON.stringify({
      baseUrl,
      trailingSlash,
      redirects: [{ from: '/old', to: '/guides/first-call' }],
    });
    const config = readFileSync(join(site, 'site.config.ts'), 'utf8').replace(/\}\);\s*$/, `...${settings} });`);
    writeFiles(site, { 'site.config.ts': config });
    expect((await buildFolder(site, { out: join(root, baseUrl), args: ['--strict'] })).code).toBe(0);
    const base = (await startNginx(root, { baseUrl, addsSlash })) + baseUrl;

    // A violation of the policy is a console error, which fails the test.
    const page = await openPage(`${base}old#read-the-answer`, { allow: [/404.*no\/such/] });
    await page.getByRole('heading', { name: 'Your first call' }).waitFor();
    await hydrated(page);
    expect(page.url()).toMatch(/guides\/first-call\/?#read-the-answer$/);
    await page.evaluate(() => Object.assign(window, { survived: true }));
    await page.getByRole('link', { name: 'Create a note' }).click();
    await page.getByRole('heading', { name: 'List notes' }).waitFor();
    await page.getByRole('button', { name: 'Try it' }).first().click();
    await page.getByRole('button', { name: /^Send/ }).waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Search' }).fill('welcome');
    await page
      .getByRole('option', { name: /Welcome/ })
      .first()
      .click();
    await page.getByRole('heading', { name: 'Notes for every app' }).waitFor();
    expect(await page.evaluate(() => window.survived)).toBe(true);

    const sheets = await page.locator('link[rel=stylesheet]').evaluateAll((links) => links.map((link) => link.href));
    expect(sheets).toHaveLength(2);
    for (const sheet of sheets) expect((await fetch(sheet)).headers.get('cache-control')).toMatch(/max-age=\d{9}/);
    expect((await fetch(`${base}guides/first-call.md`)).headers.get('content-type')).toBe(
      'text/markdown; charset=utf-8',
    );
    const missing = await page.goto(`${base}no/such/page`);
    expect([missing.status(), missing.headers()['content-security-policy']]).toEqual([
      404,
      expect.stringContaining("script-src 'self';"),
    ]);
    await hydrated(page);
  },
);
