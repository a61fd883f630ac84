import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gatefold, makeSite, scratch } from '../support/site.ts';

const config = "module.exports = { title: 'Café', url: 'https://a.example', presets: ['classic'] };";

test.each([
  ['versions.json', '[\n"1.0",\n]', /versions\.json:3:1: error: This is not valid JSON/],
  ['versions.json', '[1.0]', /versions\.json:1: error: This must be a list of names/],
  ['package.json', '', /package\.json: error: This file is empty/],
  ['docusaurus.config.js', Buffer.from(config, 'latin1'), /config\.js" is not UTF-8 text/],
])('a %s that cannot be read stops the move with its place: %#', async (file, content, expected) => {
  const [from, to] = [makeSite({ 'docusaurus.config.js': config, 'docs/a.md': '# A', [file]: content }), scratch()];
  const { code, stderr } = await gatefold(['migrate', from, '--to', to]);
  expect([code, stderr, readdirSync(to)]).toEqual([1, expect.stringMatching(expected), []]);
});
