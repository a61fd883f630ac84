// How much of a cold build stays on the main thread when there are many others.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { header, median, megabytes, remove, row, timed, usage } from './measure.js';
import { gatefold } from './tools.js';

const probe = fileURLToPath(new URL('main-thread.cjs', import.meta.url));

function run(folder, workers) {
  remove(folder, gatefold.generated);
  const [node, ...rest] = gatefold.command;
  const env = { ...process.env, GATEFOLD_WORKERS: `${workers}` };
  const { status, stderr } = spawnSync('time', timed([node, '-r', probe, ...rest]), {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return { main: Number(/Main thread: (\S+)/.exec(stderr)[1]), ...usage() };
}

/** The medians of `runs` builds with no other thread, and of as many with up to seven. */
export function measureThreads(folder, runs) {
  return [0, 7].map((workers) => {
    const samples = Array.from({ length: runs }, () => run(folder, workers));
    return Object.fromEntries(['main', 'cpu', 'memory'].map((key) => [key, median(samples.map((one) => one[key]))]));
  });
}

export function reportThreads(results) {
  console.log('\nProcessor time, with no extra thread and with up to seven.\n');
  header('Work', 'Main thread, alone', 'Main thread, with them', 'Share left', 'All threads', 'Peak memory');
  const seconds = (time) => `${time.toFixed(2)} s`;
  for (const [label, [alone, shared]] of results) {
    const share = `${Math.round((100 * shared.main) / alone.main)}%`;
    row(label, seconds(alone.main), seconds(shared.main), share, seconds(shared.cpu), megabytes(shared.memory));
  }
}
