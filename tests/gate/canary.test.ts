import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { build } from '../../bin/dist/index.js';
import { gatefold, listFiles, makeSite, startServer } from '../support/site.ts';
import { places } from './canary/places.ts';
import { reaches } from './canary/reaches.ts';

const seed = Number(process.env.CANARY_SEED ?? 1);
const siteCount = 4;
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed, numRuns, unbiased: true });

const pairs = Object.entries(places).flatMap(([kind, place]) =>
  (place.ways ?? Object.keys(reaches)).flatMap((way) =>
    place.publishedBy?.includes(way) ? [] : [{ kind, place, way }],
  ),
);
const choices = sample(
  fc.record({ site: fc.nat(siteCount - 1), translated: fc.boolean(), rooted: fc.boolean() }),
  pairs.length,
);

/** Each place, reached in each way, with a secret word of its own. Chance decides the site and the spelling. */
const plantings = pairs.flatMap(({ kind, place, way }, index) => {
  const [id, secret] = [`case${index}x`, `canary${index}x`];
  // A name that a public page spells out is no secret.
  const planted = place.plant({ id, secret, name: way === 'nothing' ? `${id}-${secret}` : `${id}-file` });
  const [[target, content]] = Object.entries(planted.files);
  const reach = reaches[way]({ id, target, content, place, ...choices[index] });
  if (!reach) return [];
  const [files, specs] = ['files', 'specs'].map((key) => ({ ...planted[key], ...reach[key] }));
  return {
    id,
    secret,
    place,
    way,
    files,
    specs,
    symlinks: reach.symlinks,
    site: choices[index].site,
    label: `${kind}, by ${way}`,
  };
});

const settings = sample(
  fc.record({
    baseUrl: fc.constantFrom('/', '/docs/'),
    trailingSlash: fc.constantFrom(undefined, true, false),
    fastParser: fc.boolean(),
  }),
  siteCount,
);

function writeSite(planted, config) {
  const merged = (key) => Object.assign({}, ...planted.map((one) => one[key]));
  const root = makeSite(
    { 'content/index.md': '# Home\n\nSongbird.\n', ...merged('files') },
    {
      ...config,
      url: 'https://docs.example',
      locales: ['en', 'ja'],
      onBrokenLinks: 'warn',
      audiences: ['partner'],
      specs: merged('specs'),
    },
  );
  for (const [link, target] of Object.entries(merged('symlinks'))) {
    mkdirSync(dirname(join(root, link)), { recursive: true });
    symlinkSync(join(root, target), join(root, link));
  }
  return root;
}

/** One path for each planting whose word got out. */
const leaksIn = (texts, planted) =>
  Object.fromEntries(
    [...texts].flatMap(([path, text]) => {
      const words = new Set(`${path} ${text}`.toLowerCase().match(/canary\d+x/g));
      return planted.filter(({ secret }) => words.has(secret)).map(({ label }) => [label, path]);
    }),
  );

const outputOf = (root) =>
  new Map(listFiles(join(root, 'out')).map((path) => [path, readFileSync(join(root, 'out', path), 'latin1')]));

/** A refusal is a right answer too. What is refused is taken out, until the rest builds. */
async function buildWhatIsAllowed(planted, config) {
  const root = writeSite(planted, config);
  const { ok, diagnostics } = await build({ site: root });
  if (ok) return { root, allowed: planted };
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.filter(({ file }) => !/case\d+x/.test(file))).toEqual([]);
  return buildWhatIsAllowed(
    planted.filter(({ id }) => !errors.some(({ file }) => file.includes(id))),
    config,
  );
}

/** A snapshot must also be sound for each audience, so it may refuse more. */
async function freezeWhatIsAllowed(root, planted, config) {
  const { code, output } = await gatefold(['snapshot', '1.0', root]);
  if (code === 0) return root;
  const left = planted.filter(({ id }) => !output.includes(id));
  expect(left.length, output).toBeLessThan(planted.length);
  expect(planted.filter((one) => one.way === 'nothing' && !one.place.unclear && !left.includes(one))).toEqual([]);
  return freezeWhatIsAllowed(writeSite(left, config), left, config);
}

test.for(settings.map((config, site) => ({ config, site })))(
  'no private word is in a build, in a snapshot of it or in what dev serves: site $site',
  { timeout: 240_000 },
  async ({ config, site }) => {
    const planted = plantings.filter((one) => one.site === site);
    const { root, allowed } = await buildWhatIsAllowed(planted, config);
    expect(allowed.length).toBeGreaterThan(planted.length / 4);
    // A place that nothing reaches must build, or the rest would prove nothing of it.
    const refused = planted.filter((one) => one.way === 'nothing' && !one.place.unclear && !allowed.includes(one));
    expect.soft(refused.map(({ label }) => label)).toEqual([]);
    const output = outputOf(root);
    expect(output.get('llms-full.txt')).toContain('Songbird');
    expect.soft(leaksIn(output, allowed)).toEqual({});

    const frozen = await freezeWhatIsAllowed(root, allowed, config);
    expect(await build({ site: frozen })).toMatchObject({ ok: true });
    expect.soft(leaksIn(outputOf(frozen), allowed)).toEqual({});

    // `dev` goes on serving through errors, so it gets what the build refused as well.
    const dev = await startServer(['dev', writeSite(planted, config)]);
    const sources = planted.flatMap(({ files, symlinks }) => Object.keys({ ...files, ...symlinks }));
    const guesses = sources.flatMap((path) => [path, path.replace(/^(static|content)\//, '')]);
    const queue = new Set([...output.keys(), ...guesses]);
    const served = new Map();
    for (const path of queue) {
      const response = await fetch(dev.url + encodeURI(path));
      const text = await response.text();
      if (response.ok) served.set(path, text);
      for (const [copy] of text.matchAll(/assets\/files\/[\w.~-]+/g)) queue.add(copy);
    }
    await dev.stop();
    expect(served.get('llms-full.txt')).toContain('Songbird');
    const neverShown = planted.filter(({ place }) => !place.inDev);
    expect.soft(leaksIn(served, neverShown)).toEqual({});
  },
);
