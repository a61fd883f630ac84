// The script of every thread of the pool, and all that one can be asked to do.
import { serve } from './tasks/serve.ts';

// Each thread must ask for Node's cache of compiled code, which Node 20 lacks.
(process.getBuiltinModule('module') as { enableCompileCache?(): void }).enableCompileCache?.();

serve({
  runJobs: async () => (await import('./load/thread-jobs.ts')).runJobs,
  digestPages: async () => (await import('./load/thread-pages.ts')).digestPages,
  outlinePages: async () => (await import('./load/thread-pages.ts')).outlinePages,
  indexPages: async () => (await import('./search/thread-index.ts')).indexPages,
  writeFiles: async () => (await import('./output/writer.ts')).writeFiles,
});
