import type { HttpRequest } from '../../../shared/request/call.ts';
import { nextTask } from '../../client/lifecycle.ts';
import type { TryItData } from '../../model/calls.ts';
import { type Answer, type Reading, readAnswer } from './answer.ts';
import type { Failure } from './failure.ts';
import { guards, withSecrets } from './outgoing.ts';
import { hostOf, isLoopback, noteAnswer } from './target.ts';

/** All that decides an answer, but for the secrets. */
export interface Sending {
  request: HttpRequest;
  base: string;
  /** Absent for a real server. */
  sandbox?: { prefer?: string };
}

/** A missing value leaves its `{name}` in the URL, and a dot segment would lead to another operation. */
function pathFailure({ call }: TryItData, path: string): Failure | undefined {
  const missing = /\{([^{}]+)\}/.exec(path)?.[1];
  if (missing !== undefined) return { failure: 'required', name: missing };
  const dots = path
    .replace(/\?.*/, '')
    .split('/')
    .findIndex((segment) => /^(\.|%2e){1,2}$/i.test(segment));
  return dots < 0 ? undefined : { failure: 'path', name: call.path.split('/')[dots]?.replace(/[{}]/g, '') };
}

async function sendToSandbox(data: TryItData, sending: Sending, reading: Reading): Promise<Answer | Failure> {
  const sandbox = await import('./sandbox.ts').catch(() => undefined);
  if (!sandbox) return { failure: 'load' };
  const started = performance.now();
  const outgoing = withSecrets({ ...sending.request, url: sending.request.url.slice(sending.base.length) }, 'sandbox');
  return readAnswer(await sandbox.answer(data, outgoing, sending.sandbox?.prefer), { ...reading, started }, true);
}

async function sendToServer({ request, base }: Sending, host: string, reading: Reading): Promise<Answer | Failure> {
  const { method, url, headers, body } = withSecrets(request, base);
  if (headers.some(([, value]) => /[^ -~]/.test(value))) return { failure: 'secret' };
  if (/^(TRACE|TRACK|CONNECT)$/.test(method) || (body && /^(GET|HEAD)$/.test(method)))
    return { failure: 'method', name: method };
  // A connection that is lost later may have carried the request.
  const offline = !navigator.onLine && !isLoopback(host);
  let forbidden = false;
  const watchPolicy = ({ disposition, blockedURI }: SecurityPolicyViolationEvent): void => {
    forbidden ||= disposition === 'enforce' && blockedURI.startsWith(new URL(base).origin);
  };
  document.addEventListener('securitypolicyviolation', watchPolicy);
  try {
    const response = await fetch(url, { method, headers, body, signal: reading.signal, ...guards });
    noteAnswer(base);
    if (response.type === 'opaqueredirect') return { failure: 'redirect', host };
    return await readAnswer(response, reading, false);
  } catch {
    if (reading.signal.aborted) return { failure: 'cancelled', host };
    // The policy's event comes after the rejection.
    await nextTask();
    if (forbidden) return { failure: 'policy', host };
    if (location.protocol === 'https:' && /^http:/i.test(base) && !isLoopback(host)) return { failure: 'mixed', host };
    return { failure: offline ? 'offline' : 'network', host };
  } finally {
    document.removeEventListener('securitypolicyviolation', watchPolicy);
  }
}

export async function send(data: TryItData, sending: Sending, reading: Reading): Promise<Answer | Failure> {
  const failure = pathFailure(data, sending.request.url.slice(sending.base.length));
  if (sending.sandbox) return failure ?? sendToSandbox(data, sending, reading);
  const host = hostOf(sending.base);
  return host ? (failure ?? sendToServer(sending, host, reading)) : { failure: 'server' };
}
