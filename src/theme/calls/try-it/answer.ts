import type { Pair } from '../../../shared/request/call.ts';

export interface Answer {
  status: number;
  reason: string;
  headers: Pair[];
  milliseconds: number;
  body: Blob;
  /** Absent when the body is not text. */
  text?: string;
  /** Whether `text` stops short of the whole body. */
  cut: boolean;
  /** Whether the sandbox made it. */
  example: boolean;
}

export interface Failure {
  failure: 'server' | 'path' | 'secret' | 'method' | 'mixed' | 'offline' | 'network' | 'redirect' | 'load';
  name?: string;
  host?: string;
}

/** HTTP/2 has no reason phrases. */
const reasons: Record<number, string> = {
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  204: 'No Content',
  304: 'Not Modified',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  415: 'Unsupported Media Type',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
};

const mostRead = 50_000_000;
const mostShown = 200_000;

/** Reads the body until it ends, breaks off or is cancelled: a stream of events never ends. */
export async function readAnswer(response: Response, started: number, example: boolean): Promise<Answer> {
  const chunks: BlobPart[] = [];
  const reader = response.body?.getReader();
  let size = 0;
  let whole = !reader;
  while (reader && !whole && size < mostRead) {
    const next = await reader.read().catch(() => undefined);
    if (!next) break;
    whole = next.done;
    if (next.value) chunks.push(next.value);
    size += next.value?.length ?? 0;
  }
  if (!whole) reader?.cancel().catch(() => undefined);
  const milliseconds = Math.round(performance.now() - started);
  // Not the server's type: a saved page must never open in this site's origin.
  const body = new Blob(chunks, { type: 'application/octet-stream' });
  const text = await body.slice(0, mostShown).text();
  const binary =
    text.includes('\0') ||
    /^(image\/(?!svg)|audio|video|font|.*\/(pdf|zip))/.test(response.headers.get('content-type') ?? '');
  return {
    status: response.status,
    reason: response.statusText || (reasons[response.status] ?? ''),
    headers: [...response.headers],
    milliseconds,
    body,
    text: binary ? undefined : text,
    cut: !whole || size > mostShown,
    example,
  };
}
