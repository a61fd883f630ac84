import type { IncomingMessage, ServerResponse } from 'node:http';
import { refusal } from '../../shared/sandbox/exchange.ts';
import type { Sandbox, SandboxResponse } from '../../shared/sandbox/index.ts';
import { type Address, type Listening, listen } from './listen.ts';

const mostMegabytes = 10;

/** Serves a sandbox to any origin: it holds only what the published specs say. */
export async function startSandbox(sandbox: Sandbox, address: Address): Promise<Listening & { url: string }> {
  const listening = await listen(
    (request, response) => void handle(sandbox, request, response).catch(() => response.destroy()),
    address,
    4010,
  );
  return { ...listening, url: listening.origin };
}

async function handle(sandbox: Sandbox, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { status, headers, body } = preflight(request) ?? (await answer(sandbox, request));
  response.statusCode = status;
  response.setHeader('Cache-Control', 'no-store');
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  response.setHeader('Access-Control-Allow-Origin', '*');
  response.setHeader('Access-Control-Expose-Headers', '*');
  response.end(body);
}

function preflight({ method, headers }: IncomingMessage): SandboxResponse | undefined {
  const wanted = headers['access-control-request-method'];
  if (method !== 'OPTIONS' || wanted === undefined) return undefined;
  const allowed = {
    'Access-Control-Allow-Methods': wanted,
    // A `*` would not cover `Authorization`.
    'Access-Control-Allow-Headers': headers['access-control-request-headers'] ?? '',
  };
  return { status: 204, headers: allowed, body: '' };
}

async function answer(sandbox: Sandbox, request: IncomingMessage): Promise<SandboxResponse> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= mostMegabytes * 2 ** 20) chunks.push(chunk);
  }
  if (size > mostMegabytes * 2 ** 20) return refusal(413, `The sandbox takes bodies of up to ${mostMegabytes} MB.`);
  return sandbox({
    method: request.method ?? 'GET',
    url: request.url ?? '/',
    headers: Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name, String(value)])),
    body: new TextDecoder().decode(Buffer.concat(chunks)),
  });
}
