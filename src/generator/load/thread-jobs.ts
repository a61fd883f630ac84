import { perObject } from '../../shared/memo.ts';
import { importCode } from '../config/module.ts';
import type { SiteConfig } from '../config/schema.ts';
import { openFolder } from '../sources/folder.ts';
import { type Handle, received } from '../tasks/serve.ts';
import { type Job, type JobEntry, runJob, type Settings } from './jobs.ts';

/** What a thread needs to read the site as the main one does. */
export interface SiteInput {
  root: string;
  named: string[];
  settings: Omit<Settings, 'remarkPlugins' | 'rehypePlugins'>;
  configCode?: string;
}

const siteOnThread = perObject(async ({ root, named, settings, configCode }: SiteInput) => {
  // Functions cannot cross threads, so plugins come from running the config again.
  const config = configCode ? (await importCode<{ default: SiteConfig }>(configCode)).default : {};
  const plugins = { remarkPlugins: config.remarkPlugins ?? [], rehypePlugins: config.rehypePlugins ?? [] };
  return { settings: { ...settings, ...plugins, reuse: {} }, read: openFolder(root, named).read };
});

/** On a thread of the pool. */
export async function runJobs({ site, jobs }: { site: Handle<SiteInput>; jobs: Job[] }): Promise<JobEntry[]> {
  const { settings, read } = await siteOnThread(received(site));
  const entries: JobEntry[] = [];
  for (const job of jobs) entries.push(await runJob(job, settings, read));
  return entries;
}
