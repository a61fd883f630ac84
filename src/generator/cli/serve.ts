import { join, resolve } from 'node:path';
import type { Address } from '../server/listen.ts';
import { isBuilt, serve } from '../server/serve.ts';
import { shownPath } from './report.ts';
import { untilStopped } from './servers.ts';

export async function serveCommand(site: string, options: Address & { out?: string }): Promise<number> {
  const out = resolve(options.out ?? join(site, 'out'));
  if (isBuilt(out)) return untilStopped(`Serving ${shownPath(out)} at`, serve(out, options));
  console.error(`${shownPath(out)} holds no built site. Run "gatefold build" first.`);
  return 1;
}
