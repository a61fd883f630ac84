import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { listOperations } from '../../src/shared/openapi.ts';
import { buildRequest, describeCall, initialValues } from '../../src/shared/request/index.ts';

const runners = {
  curl: ['sample.sh', 'sh'],
  javascript: ['sample.mjs', process.execPath],
  python: ['sample.py', 'python3'],
  go: ['sample.go', 'go', 'run'],
};

/** Python (with requests) and Go are not needed to work on Gatefold, so they run on request: see the manual. */
export const runnable = (process.env.SAMPLE_LANGUAGES ?? 'curl,javascript').split(',');

/** Runs a sample in `folder`, and gives what it printed. */
export async function runSample(source, language, folder, env = {}) {
  const [file, command, ...args] = runners[language];
  writeFileSync(join(folder, file), `${source}\n`);
  const options = { cwd: folder, env: { ...process.env, NO_PROXY: '127.0.0.1', no_proxy: '127.0.0.1', ...env } };
  return (await promisify(execFile)(command, [...args, file], options)).stdout;
}

/** The default request of a document with one operation. `rest` adds to the document's root. */
export function requestFor(route, operation, rest = {}) {
  const [method, path] = route.split(' ');
  const document = {
    openapi: '3.1.0',
    info: { title: 'Catalogue', version: '1' },
    servers: [{ url: 'https://music.example' }],
    paths: { [path]: { [method.toLowerCase()]: operation } },
    ...rest,
  };
  const call = describeCall(document, listOperations(document)[0]);
  return buildRequest(call, initialValues(call));
}
