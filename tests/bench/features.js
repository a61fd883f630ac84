// Times each feature on a generated input of a usual size, and on ten times that.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeSaves, withDev } from './dev.js';
import { features } from './feature-inputs.js';
import { cli, header, home, machine, measure, medians, megabytes, remove, row } from './measure.js';

const { values: options } = parseArgs({
  options: { runs: { type: 'string', default: '3' }, work: { type: 'string' } },
});
const runs = Number(options.runs);
const ids = features.map(({ id }) => id);
const chosen = options.work?.split(',') ?? ids;
if (chosen.some((id) => !ids.includes(id))) {
  console.error(`--work takes ${ids.join(', ')}.`);
  process.exit(2);
}

async function time({ id, setUp, reset, args, exits, dev, path, save }, times) {
  const root = join(home, 'features', `${id}-${times}`);
  remove(root, ['.']);
  setUp(root, times);
  if (save) {
    const { result, memory } = await withDev(root, (url) => timeSaves(url + path, (text) => save(root, text)));
    return { seconds: result, memory };
  }
  if (!dev) return measure(cli(...args), root, runs, () => reset?.(root), Infinity, exits);
  const samples = [];
  while (samples.length < runs) samples.push(await withDev(root));
  return medians(samples);
}

const cells = ({ seconds, cpu, memory }) => [
  `${seconds.toFixed(2)} s`,
  cpu ? `${cpu.toFixed(2)} s` : '',
  megabytes(memory),
];

// A checkout compiles itself when it is first run, which must not be timed.
execFileSync(process.execPath, cli('--version').slice(1));
console.log(`${machine}. Medians of ${runs} runs.\n`);
header('Work', 'Time', 'Processor', 'Memory', 'Time at 10×', 'Processor at 10×', 'Memory at 10×');
for (const feature of features.filter(({ id }) => chosen.includes(id))) {
  row(feature.label, ...cells(await time(feature, 1)), ...cells(await time(feature, 10)));
}
