import type { Progress } from '../progress.ts';

export interface Display {
  progress: Progress;
  /** Takes the progress line away, before anything else is printed. */
  clear(): void;
}

const barWidth = 24;

/** One line that is redrawn on a terminal, or a plain line for each stage in a log. */
export function createDisplay(): Display {
  const live = process.stderr.isTTY && !process.env.CI && process.env.TERM !== 'dumb';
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
