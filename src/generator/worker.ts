// The script of every thread of the pool, and all that one can be asked to do.
import { serve } from './tasks/serve.ts';

serve({
  runJobs: async () => (await import('./load/thread-jobs.ts')).runJobs,
  digestPages: async () => (await import('./load/thread-pages.ts')).digestPages,
  writeFiles: async () => (await import('./output/writer.ts')).writeFiles,
});
