// Times Gatefold alone, on sites of many shapes and through each command.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { inputs } from './inputs.js';
import { folderSize, header, home, machine, measure, median, megabytes, remove, row } from './measure.js';
import { gatefold } from './tools.js';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    work: { type: 'string' },
    docs: { type: 'string', default: '../shared/data/docs' },
  },
});
const runs = Number(options.runs);
const [node, bin] = gatefold.command;
const seconds = (result) => `${result.seconds.toFixed(2)} s`;

/** The time until `dev` listens with a built site, and the median from a save to the new text being in the page. */
async function timeDev(root, [file, path]) {
  remove(root, gatefold.generated);
  const started = performance.now();
  const dev = spawn(node, [bin, 'dev', root, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const url = await new Promise((resolve) =>
    dev.stdout.on('data', (chunk) => /http:\S+/.test(chunk) && resolve(/http:\S+/.exec(chunk)[0])),
  );
  const start = (performance.now() - started) / 1000;
  const browser = await chromium.launch({
    executablePath: process.env.CHROME_PATH ?? '/usr/bin/chromium',
    args: ['--disable-background-networking'],
  });
  try {
    const page = await browser.newPage();
    await page.goto(url + path);
    const times = [];
    for (let save = 0; save < 9; save++) {
      await setTimeout(1000);
      const shown = page.waitForFunction(
        (text) => document.querySelector('main').textContent.includes(text) && Date.now(),
        `Save ${save}.`,
      );
      await setTimeout(100);
      const saved = Date.now();
      appendFileSync(join(root, file), `\nSave ${save}.\n`);
      times.push((await (await shown).jsonValue()) - saved);
    }
    return [`${start.toFixed(2)} s`, `${median(times)} ms`];
  } finally {
    await browser.close();
    await new Promise((resolve) => dev.once('exit', resolve).kill());
  }
}

console.log(
  `${machine}. Medians of ${runs} runs. \`--help\` takes ${seconds(measure([node, bin, '--help'], '.', runs))}.\n`,
);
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
  const check = measure([node, bin, 'check'], root, runs);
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
