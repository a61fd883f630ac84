import type { Diagnostic } from '../diagnostics.ts';
import { contentOf, type OutputFile } from '../output-file.ts';
import type { Progress } from '../progress.ts';
import type { PageJob } from '../render/thread-page.ts';
import type { Pool, Thread } from '../tasks/pool.ts';
import { spread } from '../tasks/spread.ts';
import { createWriter, type FileBatch, type writeFiles } from './writer.ts';

/** With fewer files, a thread takes longer to start and warm up than it saves. */
const filesPerThread = 500;

/** The same for one that is running already. */
const filesPerRunningThread = 100;

/** Makes the files and writes them into a folder. Gives their sizes, in order, and what failed to render. */
export async function stage(
  files: OutputFile[],
  root: string,
  pool: Pool,
  progress: Progress,
): Promise<{ sizes: number[]; diagnostics: Diagnostic[] }> {
  const folder = { root };
  const write = createWriter(folder);
  const faults = new Map<OutputFile, Diagnostic[]>();

  function writeHere(file: OutputFile): number {
    faults.set(file, []);
    return write(file.path, contentOf(file, faults.get(file) ?? []));
  }

  function describe(file: OutputFile, thread: Thread): FileBatch['files'][number] {
    if (file.job) return [file.path, file.job(thread) as PageJob];
    faults.set(file, []);
    const content = contentOf(file, faults.get(file) ?? []);
    // Bytes may be a view of a far larger buffer, which would be sent whole.
    return [file.path, typeof content === 'string' ? content : new Uint8Array(content)];
  }

  const running = Math.min(pool.running().length, files.length / filesPerRunningThread);
  const sizes = await spread(files, {
    threads: pool.threads(Math.max(running, files.length / filesPerThread)),
    batchSize: 16,
    homeOf: (file) => file.home,
    here: (batch) => batch.map(writeHere),
    async there(batch, thread) {
      const input = { folder: thread.share(folder, () => folder), files: batch.map((file) => describe(file, thread)) };
      const written = await thread.call<typeof writeFiles>('writeFiles', input);
      // What failed there is done again here, so that it is reported in one way.
      return batch.map((file, index) => written[index] ?? writeHere(file));
    },
    onProgress: (done, total) => progress('Writing', done, total),
  });
  return { sizes, diagnostics: files.flatMap((file) => faults.get(file) ?? []) };
}
