import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildFolder, gatefold, listFiles, scratch } from '../support/site.ts';
import { lostText } from './lost-text.ts';
import { buildStarter } from './starter.ts';

describe("Docusaurus's starter", () => {
  const to = join(scratch(), 'site');
  let old: string;
  let site: Awaited<ReturnType<typeof buildFolder>>;

  beforeAll(async () => {
    const from = buildStarter();
    old = join(from, 'build');
    const moved = await gatefold(['migrate', from, '--to', to]);
    expect(moved.code, moved.output).toBe(0);
    site = await buildFolder(to);
  }, 1_800_000);

  test('builds with no manual step, and leaves only the click handler that one post has', () => {
    expect(site.code, site.output).toBe(0);
    const left = readFileSync(join(to, 'MIGRATION.md'), 'utf8').match(/^- \[ \].*/gm);
    expect(left).toEqual([expect.stringContaining('"onClick"')]);
  });

  test('keeps every URL and anchor of its Docusaurus build', async () => {
    const { code, stdout } = await gatefold(['check', to, '--keeps', old]);
    const [, urls, anchors] = /Kept (\d+) of \1 URLs and (\d+) of \2 anchors/.exec(stdout) ?? [];
    expect(code, stdout).toBe(0);
    expect(Math.min(urls, anchors)).toBeGreaterThan(80);
  });

  test('keeps the text of every guide, post and page', () => {
    // The lists that a theme generates have words of its own.
    const generated = /404\.html|(^|\/)(category|tags|authors|archive)\//;
    const pages = listFiles(old).filter((file) => file.endsWith('.html') && !generated.test(file));
    expect(pages.length).toBeGreaterThan(50);
    const lost = pages.flatMap((file) =>
      lostText(readFileSync(join(old, file), 'utf8'), site.read(file)).map((text) => `${file}: ${text}`),
    );
    expect(lost).toEqual([]);
  });
});
