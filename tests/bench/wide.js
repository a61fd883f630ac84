// Times Gatefold alone, on sites of many shapes and through each command.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeSaves, withDev } from './dev.js';
import { inputs } from './inputs.js';
import { cli, folderSize, header, home, machine, measure, megabytes, remove, row } from './measure.js';
import { gatefold } from './tools.js';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    work: { type: 'string' },
    docs: { type: 'string', default: '../shared/data/docs' },
  },
});
const runs = Number(options.runs);
const seconds = (result) => `${result.seconds.toFixed(2)} s`;

/** The start of `dev`, and the time from a save to the screen. */
async function timeDev(root, [file, path]) {
  const save = (text) => appendFileSync(join(root, file), `\n${text}\n`);
  const start = await withDev(root, (url) => timeSaves(url + path, save));
  return [seconds(start), `${Math.round(start.result * 1000)} ms`];
}

console.log(`${machine}. Medians of ${runs} runs. \`--help\` takes ${seconds(measure(cli('--help'), '.', runs))}.\n`);
header(
  'Site',
  'Cold build',
  'Peak memory',
  'Output',
  'Warm build',
  'Cold `check`',
  'Cold `dev` start',
  'Save to screen',
);
for (const input of inputs(options.docs).filter(({ id }) => options.work?.split(',').includes(id) ?? true)) {
  const root = join(home, 'wide', input.id);
  remove(root, ['.']);
  input.write(root);
  const check = measure(cli('check'), root, runs);
  const cold = measure(gatefold.command, root, runs, () => remove(root, gatefold.generated));
  const warm = measure(gatefold.command, root, runs);
  const size = megabytes(folderSize(join(root, gatefold.out)));
  row(
    input.label,
    seconds(cold),
    megabytes(cold.memory),
    size,
    seconds(warm),
    seconds(check),
    ...(input.edit ? await timeDev(root, input.edit) : ['', '']),
  );
}
