// The code in the provider's guides, run as a reader would paste it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { runSample } from '../calls/run.ts';
import { repository, scratch, startServer, writeFiles } from '../support/site.ts';

const folder = scratch();
let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(['sandbox', repository]);
});

const pictures = 'specific-documentation/artist-picture-management';

function blocksOf(guide, language) {
  const text = readFileSync(join(repository, 'content', `${guide}.md`), 'utf8');
  const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\\b.*?\\n(.*?)^\`\`\`$`, 'gms'));
  return Array.from(blocks, ([, code]) => code.replaceAll('https://{{apiHost}}', server.origin));
}

test('every curl command succeeds', async () => {
  const reporting = `${pictures}/picture-display-reporting`;
  writeFiles(folder, { 'report.json': blocksOf(reporting, 'json')[0] });
  const starting = ['index', 'authorization', 'rate-limiting'].map((name) => `getting-started/${name}`);
  const commands = [...starting, `${pictures}/retrieving-picture`, reporting].flatMap((guide) =>
    blocksOf(guide, 'bash'),
  );
  expect(commands).toHaveLength(7);
  for (const command of commands) {
    const failing = command.replace(/^curl /m, 'curl --fail ');
    await expect(runSample(failing, 'curl', folder, { API_TOKEN: 'anything' }), command).resolves.not.toBe('');
  }
});

test.each([
  [
    'getting-started/index',
    "for await (const album of readList('/api/artist/1201/albums')) console.log(album.id);",
    '5301',
  ],
  ['getting-started/authorization', 'console.log(response.status);', '200'],
  ['getting-started/rate-limiting', "console.log((await call(process.env.ORIGIN + '/api/role')).status);", '200'],
  [
    `${pictures}/retrieving-picture`,
    'await syncPictures({ readLastId: () => 1, put: (key) => console.log(key), saveLastId: console.log });',
    '44021/1:1\n560312',
  ],
  [
    `${pictures}/picture-display-reporting`,
    `const counts = new Map(Array.from({ length: 2001 }, (_, index) => [index + 1, 3]));
    let reports = 0;
    await reportDisplays(counts, () => ++reports);
    console.log(reports, counts.size);`,
    '3 0',
  ],
])('the JavaScript of %s works', async (guide, use, printed) => {
  const env = { API_TOKEN: 'anything', ORIGIN: server.origin, FORCE_COLOR: '0' };
  expect(await runSample(blocksOf(guide, 'js')[0] + use, 'javascript', folder, env)).toBe(`${printed}\n`);
});
