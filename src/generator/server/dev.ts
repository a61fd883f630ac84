import { readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { resolve } from 'node:path';
import { type LiveState, liveEvents, liveScript } from '../../shared/live.ts';
import { applyPolicy, type Diagnostic, error } from '../diagnostics.ts';
import { fingerprintOf } from '../hash.ts';
import { type Plan, planSite } from '../plan.ts';
import type { Progress } from '../progress.ts';
import { liveReloadScript } from '../render/default-theme.ts';
import { createSession } from '../session.ts';
import { openCache } from '../tasks/cache.ts';
import { host, type Store } from './host.ts';
import { type Address, type Listening, listen } from './listen.ts';
import { memoryStore } from './memory.ts';
import { watchSite } from './watch.ts';

export interface DevReport {
  diagnostics: Diagnostic[];
  milliseconds: number;
}

export interface DevOptions {
  report(result: DevReport): void;
  /** Hears of the first build, and of a later one once it has proved slow. */
  progress: Progress;
  audiences?: string[];
}

const slowMs = 1000;

/** An editor's save is several events. */
const quietMs = 8;

/** The same build as any other, kept in memory and made again after each change. No fault ends it. */
export async function startDev(
  root: string,
  address: Address,
  { report, progress, audiences }: DevOptions,
): Promise<Listening & { url: string }> {
  const stored = openCache(root);
  const session = createSession(stored.entries);
  const clients = new Set<ServerResponse>();
  let state: LiveState = { site: '', assets: '', errors: [] };
  const withScript = (html: string): string => {
    const script = `<script type="module" src="${liveScript}" data-site="${state.site}" data-assets="${state.assets}"></script>`;
    return html.includes('</head>') ? html.replace('</head>', `${script}</head>`) : `<!doctype html>${script}${html}`;
  };
  let store: Store = {
    base: '/',
    has: () => true,
    send: (_path, _status, _request, response) =>
      response.writeHead(500, { 'content-type': 'text/html' }).end(withScript('')),
  };

  function announce(diagnostics: Diagnostic[], milliseconds: number): void {
    state = { ...state, errors: diagnostics.filter(({ severity }) => severity === 'error') };
    for (const client of clients) client.write(`data: ${JSON.stringify(state)}\n\n`);
    report({ diagnostics, milliseconds });
  }

  function adopt(plan: Plan): void {
    store = memoryStore(plan, {
      finish: withScript,
      onFailure: (failures) => announce([...state.errors, ...failures], 0),
    });
    const copied = [...plan.theme.files, ...plan.site.assets].map(({ key }) => key);
    state = {
      ...state,
      site: fingerprintOf(plan.files.map(({ path, key }) => path + key)),
      assets: fingerprintOf(copied),
    };
    session.cache = plan.runner.used;
    const read = [...plan.runner.used.values()].flatMap(({ reads }) =>
      reads.map(([file]) => file).filter((file) => /(?:^|\/)\./.test(file)),
    );
    const scripts = [...session.scripts.values()].flatMap(({ module }) => module?.inputs ?? []);
    const { specDirs, publicFiles } = plan.sources.config;
    const contentDirs = plan.sources.versions.map(({ set }) => set.contentDir);
    const copies = plan.site.assets.flatMap(({ source }) => source?.file ?? []);
    const paths = [...contentDirs, ...specDirs, ...publicFiles, ...copies, ...read, ...scripts];
    watcher.include(paths.map((path) => resolve(root, path)));
  }

  let latest = 0;
  async function rebuild(): Promise<void> {
    const [started, own] = [performance.now(), ++latest];
    const onceSlow: Progress = (...stage) => {
      if (own === 1 || performance.now() - started > slowMs) progress(...stage);
    };
    const { plan, diagnostics } = await planSite(root, { session, progress: onceSlow, dev: true, audiences });
    if (plan) adopt(plan);
    const policy = plan?.sources.config ?? {};
    announce(applyPolicy(diagnostics, policy, false), performance.now() - started);
    // Validation only warns, so the page does not wait for it.
    void plan?.sources.validation.then((late) => {
      if (own === latest && late.length > 0) report({ diagnostics: applyPolicy(late, policy, false), milliseconds: 0 });
    }, crashed);
  }

  function crashed(cause: unknown): void {
    announce([error('internal', { file: '.' }, `The build failed: ${cause}`, 'Save again to retry.')], 0);
  }

  let building = Promise.resolve();
  let queued = false;
  function schedule(delay = quietMs): void {
    if (queued) return;
    queued = true;
    building = Promise.all([building, new Promise((done) => setTimeout(done, delay))]).then(() => {
      queued = false;
      return rebuild().catch(crashed);
    });
  }

  const pages = host(() => store);
  const handler: RequestListener = async (request, response) => {
    await building;
    if (request.url === liveScript)
      return void response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(liveReloadScript));
    if (request.url !== liveEvents) return pages(request, response);
    response
      .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
      .write(`retry: 500\ndata: ${JSON.stringify(state)}\n\n`);
    clients.add(response);
    response.once('close', () => clients.delete(response));
  };

  const listening = await listen(handler, address);
  const watcher = await watchSite(root, () => schedule());
  schedule(0);
  await building;
  const close = async (): Promise<void> => {
    stored.save(session.cache);
    await Promise.all([watcher.close(), listening.close()]);
  };
  return { origin: listening.origin, url: listening.origin + store.base, close };
}
