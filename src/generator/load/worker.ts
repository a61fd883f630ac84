import { workerData } from 'node:worker_threads';
import { importCode } from '../config/module.ts';
import type { SiteConfig } from '../config/schema.ts';
import { openFolder } from '../sources/folder.ts';
import { type Queue, serveQueue } from '../tasks/pool.ts';
import { type Job, runJob } from './jobs.ts';
import type { WorkerInput } from './runner.ts';

const { queue, root, named, settings, configCode } = workerData as WorkerInput & { queue: Queue<Job> };

// Functions cannot cross threads, so plugins come from running the config again.
const config = configCode ? (await importCode<{ default: SiteConfig }>(configCode)).default : {};
const plugins = { remarkPlugins: config.remarkPlugins ?? [], rehypePlugins: config.rehypePlugins ?? [] };

const { read } = openFolder(root, named);
const own = { ...settings, ...plugins, reuse: {} };
await serveQueue(queue, (job) => runJob(job, own, read));
