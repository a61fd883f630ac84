import { parentPort, workerData } from 'node:worker_threads';
import { importCode } from '../config/module.ts';
import type { SiteConfig } from '../config/schema.ts';
import { openFolder } from '../sources/folder.ts';
import { drain } from './queue.ts';
import type { WorkerInput } from './runner.ts';

const { queue, root, named, settings, configCode } = workerData as WorkerInput;

// Functions cannot cross threads, so plugins come from running the config again.
const config = configCode ? (await importCode<{ default: SiteConfig }>(configCode)).default : {};
const plugins = { remarkPlugins: config.remarkPlugins ?? [], rehypePlugins: config.rehypePlugins ?? [] };

await drain(queue, { ...settings, ...plugins }, openFolder(root, named).read, (index, entry) => {
  parentPort?.postMessage(
    [index, entry],
    entry.parts.map((part) => part.buffer as ArrayBuffer),
  );
});
