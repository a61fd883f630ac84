import { lazy } from '../../shared/memo.ts';
import type { Progress } from '../progress.ts';

export interface Display {
  progress: Progress;
  /** Takes the progress line away, before anything else is printed. */
  clear(): void;
}

const barWidth = 24;

const isLive = (): boolean => process.stderr.isTTY && !process.env.CI && process.env.TERM !== 'dumb';

/** One line that is redrawn on a terminal, or a plain line for each stage in a log. */
export function createDisplay(): Display {
  const live = isLive();
  let [shown, drawnAt] = ['', 0];
  const draw = (text: string): void => void process.stderr.write(`\r\x1b[2K${text}`);
  return {
    progress(stage, done = 0, total = 0) {
      if (stage === shown && (!live || performance.now() - drawnAt < 50)) return;
      [shown, drawnAt] = [stage, performance.now()];
      if (!live) return console.log(total > 0 ? `${stage} ${total} ${total === 1 ? 'file' : 'files'}` : stage);
      const filled = Math.round((done / total) * barWidth);
      draw(total > 0 ? `${stage} ${'█'.repeat(filled)}${'░'.repeat(barWidth - filled)} ${done}/${total}` : `${stage}…`);
    },
    clear() {
      if (live) draw('');
    },
  };
}

/** Shows on a terminal what a command is doing, until what it returns is called. A log gets nothing. */
export function showStage(stage: string): () => void {
  const display = isLive() ? createDisplay() : undefined;
  display?.progress(stage);
  return lazy(() => display?.clear());
}

/** The same, for as long as `work` takes. */
export async function during<T>(stage: string, work: () => T | Promise<T>): Promise<T> {
  const clear = showStage(stage);
  try {
    return await work();
  } finally {
    clear();
  }
}
