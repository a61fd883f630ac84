// Builds the same inputs with Gatefold and with each peer, and prints a Markdown table.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { provider } from './inputs.js';
import { folderSize, githubSpec, header, install, machine, measure, megabytes, remove, row, write } from './measure.js';
import { pages, pathOf } from './pages.js';
import { measureThreads, reportThreads } from './threads.js';
import { baseline, gatefold, peers } from './tools.js';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    patience: { type: 'string', default: '60' },
    work: { type: 'string' },
    tools: { type: 'string' },
    baseline: { type: 'string' },
    spotify: { type: 'string', default: '../shared/data/openapi/spotify/openapi.yml' },
  },
});

const edited = 'The same, cache kept, one guide edited';

const works = [
  { id: 'small', label: '25 pages', pages: 25 },
  {
    id: 'spotify',
    label: '25 pages and the Spotify spec',
    pages: 25,
    spec: ['openapi.yml', () => readFileSync(options.spotify)],
  },
  { id: 'large', label: '1,000 pages', pages: 1000, warm: true },
  { id: 'github', label: "25 pages and GitHub's spec", pages: 25, spec: ['openapi.json', githubSpec], warm: true },
  { id: 'provider', label: "The provider's site", alone: true },
  { id: 'huge', label: '10,000 pages', pages: 10_000, alone: true },
];

const ours = [gatefold, ...(options.baseline ? [baseline(options.baseline)] : [])];

/** Those that an option lists by id, or all without it. */
function choose(option, all) {
  const ids = options[option]?.split(',') ?? all.map(({ id }) => id);
  const unknown = ids.find((wanted) => !all.some(({ id }) => id === wanted));
  if (unknown === undefined) return all.filter(({ id }) => ids.includes(id));
  console.error(`--${option} has no "${unknown}". It takes ${all.map(({ id }) => id).join(', ')}.`);
  process.exit(2);
}

function report(label, results) {
  const own = results.find(({ tool }) => tool === gatefold);
  for (const { tool, seconds, cpu, memory, size, runs } of results) {
    const ratio = own && tool !== gatefold ? `${(seconds / own.seconds).toFixed(2)}×` : '';
    const times = [seconds, cpu].map((time) => `${time.toFixed(2)} s`);
    row(tool === results[0].tool ? label : '', tool.name, ...times, megabytes(memory), megabytes(size), ratio, runs);
  }
}

/** Writes the work's site for a tool, and gives its folder. */
function prepare(work, tool) {
  if (work.id === 'provider') {
    const folder = install({ id: `${tool.id}-provider` });
    remove(folder, ['.']);
    provider(folder, tool === gatefold ? undefined : options.baseline);
    return folder;
  }
  const folder = install(tool);
  remove(folder, [tool.content]);
  const home = { [tool.index ?? 'index.md']: '---\ntitle: Home\n---\n\nWelcome.\n' };
  write(join(folder, tool.content), { ...pages(work.pages), ...home });
  write(folder, { ...tool.files(work.spec?.[0]), ...(work.spec && { [work.spec[0]]: work.spec[1]() }) });
  return folder;
}

const onThreads = new Map();

function run(work, tools) {
  const [cold, warm] = [[], []];
  for (const tool of tools.filter((each) => (work.alone ? ours.includes(each) : each.readsSpecs || !work.spec))) {
    const folder = prepare(work, tool);
    const time = (before) => ({
      tool,
      ...measure(tool.command, folder, Number(options.runs), before, Number(options.patience)),
      size: folderSize(join(folder, tool.out)),
    });
    const edit = (number) => appendFileSync(join(folder, tool.content, pathOf(7, 50)), `\nEdit number ${number}.\n`);
    cold.push(time(() => remove(folder, tool.generated)));
    // A peer would take minutes again over a spec.
    if (work.warm && (!work.spec || ours.includes(tool))) warm.push(time(edit));
    if (tool === gatefold && work.warm && process.threadCpuUsage)
      onThreads.set(work.label, measureThreads(folder, Number(options.runs)));
    remove(folder, tool.generated);
  }
  report(work.label, cold);
  report(edited, warm);
}

const [chosenWorks, chosenTools] = [choose('work', works), choose('tools', [...ours, ...peers])];
if (Number.parseInt(process.versions.node, 10) < 22 && chosenTools.some(({ id }) => id === 'starlight')) {
  console.error('Starlight needs Node 22 or later. Use a newer Node, or leave it out with --tools.');
  process.exit(2);
}
// A checkout compiles itself when it is first run, which must not be timed.
for (const { command } of ours) execFileSync(command[0], [command[1], '--version']);
console.log(`${machine}. Medians.\n`);
header('Work', 'Tool', 'Time', 'Processor time', 'Peak memory', 'Output', "Time ÷ Gatefold's", 'Runs');
for (const work of chosenWorks) {
  if (work.id === 'spotify' && !existsSync(options.spotify)) row(work.label, 'not run: name the file with --spotify');
  else run(work, chosenTools);
}
if (onThreads.size > 0) reportThreads(onThreads);
