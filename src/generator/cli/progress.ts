import type { Progress } from '../progress.ts';

export interface Display {
  progress: Progress;
  /** Takes the progress line away, before anything else is printed. */
  clear(): void;
}

const barWidth = 24;

/** How many milliseconds pass before the same stage is shown again. */
const pauses = { terminal: 50, log: 5000 };

/** One line that is redrawn on a terminal. Elsewhere, `log` gets a line for each stage, and more during a long one. */
export function createDisplay(log: NodeJS.WriteStream = process.stdout): Display {
  const live = process.stderr.isTTY && !process.env.CI && process.env.TERM !== 'dumb';
  let [shown, drawnAt] = ['', 0];
  const draw = (text: string): void => void process.stderr.write(`\r\x1b[2K${text}`);
  return {
    progress(stage, done = 0, total = 0) {
      const isNew = stage !== shown;
      if (!isNew && performance.now() - drawnAt < pauses[live ? 'terminal' : 'log']) return;
      [shown, drawnAt] = [stage, performance.now()];
      if (live) {
        const filled = Math.round((done / total) * barWidth);
        const bar = total > 0 ? ` ${'█'.repeat(filled)}${'░'.repeat(barWidth - filled)} ${done}/${total}` : '…';
        draw(stage + bar);
      } else if (total === 0) log.write(`${stage}\n`);
      else log.write(`${stage} ${isNew ? '' : `${done} of `}${total} ${total === 1 ? 'file' : 'files'}\n`);
    },
    clear() {
      if (live && shown) draw('');
      shown = '';
    },
  };
}

/** Shows the progress of `work`, apart from the standard output, which has the command's result. */
export async function withProgress<T>(work: (progress: Progress) => T | Promise<T>): Promise<T> {
  const { progress, clear } = createDisplay(process.stderr);
  try {
    return await work(progress);
  } finally {
    clear();
  }
}
