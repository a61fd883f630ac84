import type { HttpRequest } from '../../../shared/request/call.ts';
import type { TryItData } from '../../model/calls.ts';
import { type Answer, type Failure, readAnswer } from './answer.ts';
import { withSecrets } from './outgoing.ts';
import { hostOf } from './target.ts';

/** A missing value leaves its `{name}` in the URL, and a dot segment would lead to another operation. */
function pathFailure({ call }: TryItData, path: string): Failure | undefined {
  const missing = /\{([^{}]+)\}/.exec(path)?.[1];
  if (missing !== undefined) return { failure: 'path', name: missing };
  const dots = path
    .replace(/\?.*/, '')
    .split('/')
    .findIndex((segment) => /^(\.|%2e){1,2}$/i.test(segment));
  return dots < 0 ? undefined : { failure: 'path', name: call.path.split('/')[dots]?.replace(/[{}]/g, '') };
}

export async function sendToSandbox(data: TryItData, request: HttpRequest, base: string): Promise<Answer | Failure> {
  const path = request.url.slice(base.length);
  const failure = pathFailure(data, path);
  if (failure) return failure;
  const sandbox = await import('./sandbox.ts').catch(() => undefined);
  if (!sandbox) return { failure: 'load' };
  const started = performance.now();
  const outgoing = withSecrets({ ...request, url: path }, 'sandbox');
  return readAnswer(await sandbox.answer(data.document, outgoing), started, true);
}

export async function sendToServer(
  data: TryItData,
  request: HttpRequest,
  base: string,
  signal: AbortSignal,
): Promise<Answer | Failure> {
  const host = hostOf(base);
  if (!host) return { failure: 'server' };
  const failure = pathFailure(data, request.url.slice(base.length));
  if (failure) return failure;
  const { method, url, headers, body } = withSecrets(request, base);
  if (headers.some(([, value]) => /[^ -~]/.test(value))) return { failure: 'secret' };
  if (/^(TRACE|TRACK|CONNECT)$/.test(method) || (body && /^(GET|HEAD)$/.test(method)))
    return { failure: 'method', name: method };
  const started = performance.now();
  try {
    // A browser keeps custom headers, such as an API key, when it follows a redirect to another host.
    const guards: RequestInit = {
      redirect: 'manual',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-store',
    };
    const response = await fetch(url, { method, headers, body, signal, ...guards });
    return response.type === 'opaqueredirect'
      ? { failure: 'redirect', host }
      : await readAnswer(response, started, false);
  } catch {
    const local = /^(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(host);
    if (location.protocol === 'https:' && /^http:/i.test(base) && !local) return { failure: 'mixed', host };
    return { failure: navigator.onLine || local ? 'network' : 'offline', host };
  }
}
