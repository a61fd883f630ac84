// Builds the same inputs with Gatefold and with each peer, and prints a Markdown table.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { folderSize, githubSpec, header, install, machine, measure, megabytes, remove, row, write } from './measure.js';
import { pages, pathOf } from './pages.js';
import { gatefold, peers } from './tools.js';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    patience: { type: 'string', default: '60' },
    work: { type: 'string' },
    tools: { type: 'string' },
    spotify: { type: 'string', default: '../shared/data/openapi/spotify/openapi.yml' },
  },
});

const works = [
  { id: 'small', label: '25 pages', pages: 25 },
  {
    id: 'spotify',
    label: '25 pages and the Spotify spec',
    pages: 25,
    spec: ['openapi.yml', () => readFileSync(options.spotify)],
  },
  { id: 'large', label: '1,000 pages', pages: 1000, warm: 'The same, cache kept, one page edited' },
  { id: 'github', label: "25 pages and GitHub's spec", pages: 25, spec: ['openapi.json', githubSpec] },
  { id: 'huge', label: '10,000 pages', pages: 10_000, alone: true },
];

const isChosen = (list, name) => list === undefined || list.split(',').includes(name.toLowerCase());

function report(label, results) {
  const own = results.find(({ tool }) => tool === gatefold);
  for (const { tool, seconds, memory, size, runs } of results) {
    const ratio = own && tool !== gatefold ? `${(seconds / own.seconds).toFixed(1)}×` : '';
    row(
      tool === results[0].tool ? label : '',
      tool.name,
      `${seconds.toFixed(2)} s`,
      megabytes(memory),
      megabytes(size),
      ratio,
      runs,
    );
  }
}

function run(work) {
  const tools = [gatefold, ...peers.filter((peer) => !work.alone && (peer.readsSpecs || !work.spec))];
  const [cold, warm] = [[], []];
  for (const tool of tools.filter(({ name }) => isChosen(options.tools, name))) {
    const folder = install(tool);
    const content = join(folder, tool.content);
    remove(folder, [tool.content]);
    write(content, {
      ...pages(work.pages),
      [tool.conda ? '_index.md' : 'index.md']: '---\ntitle: Home\n---\n\nWelcome.\n',
    });
    write(folder, { ...tool.files(work.spec?.[0]), ...(work.spec && { [work.spec[0]]: work.spec[1]() }) });
    const time = (prepare) => ({
      tool,
      ...measure(tool.command, folder, Number(options.runs), prepare, Number(options.patience)),
      size: folderSize(join(folder, tool.out)),
    });
    cold.push(time(() => remove(folder, tool.generated)));
    if (work.warm)
      warm.push(time((number) => appendFileSync(join(content, pathOf(7, 50)), `\nEdit number ${number}.\n`)));
    remove(folder, tool.generated);
  }
  report(work.label, cold);
  report(work.warm, warm);
}

if (Number.parseInt(process.versions.node, 10) < 22 && isChosen(options.tools, 'starlight')) {
  console.error('Starlight needs Node 22 or later. Use a newer Node, or leave it out with --tools.');
  process.exit(2);
}
console.log(`${machine}. Medians.\n`);
header('Work', 'Tool', 'Time', 'Peak memory', 'Output', "Time ÷ Gatefold's", 'Runs');
for (const work of works.filter(({ id }) => isChosen(options.work, id))) {
  if (work.id === 'spotify' && !existsSync(options.spotify)) row(work.label, 'not run: name the file with --spotify');
  else run(work);
}
