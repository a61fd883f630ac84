import { encodePairs } from '../../../shared/openapi/styles.ts';
import type { HttpRequest, Pair, Part, RequestBody } from '../../../shared/request/call.ts';
import { type Holder, readSecret } from './secrets.ts';

/** A request with its secrets. It is handed to `fetch` or to the sandbox, and is never shown. */
export interface Outgoing {
  method: string;
  url: string;
  headers: Pair[];
  body?: BodyInit;
}

const boundary = `gatefold-${crypto.getRandomValues(new Uint32Array(4)).join('')}`;

/** Not `FormData`, which can give a part a type only by making it an upload. */
function multipart(parts: Part[]): Blob {
  const quoted = (name: string): string => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
  const pieces = parts.flatMap((part): BlobPart[] => {
    const file = 'file' in part && part.file instanceof File ? part.file : undefined;
    const content = 'text' in part ? part.text : file;
    if (content === undefined) return [];
    const type = file ? file.type || (part.contentType ?? 'application/octet-stream') : part.contentType;
    const disposition = `form-data; name=${quoted(part.name)}${file ? `; filename=${quoted(file.name)}` : ''}`;
    const head = `Content-Disposition: ${disposition}\r\n${type ? `Content-Type: ${type}\r\n` : ''}`;
    return [`--${boundary}\r\n${head}\r\n`, content, '\r\n'];
  });
  return new Blob([...pieces, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` });
}

/** A file that the reader has not chosen is only a name in the sample, and is left out. */
function bodyOf(body: RequestBody | undefined): BodyInit | undefined {
  if (!body) return undefined;
  if (body.kind === 'text') return body.text;
  if (body.kind === 'form') return new URLSearchParams(body.pairs);
  if (body.kind === 'multipart') return multipart(body.parts);
  return body.file instanceof File ? body.file : undefined;
}

function base64(text: string): string {
  return btoa(String.fromCharCode(...new TextEncoder().encode(text)));
}

export function withSecrets(request: HttpRequest, holder: Holder): Outgoing {
  const headers = [...request.headers];
  const query: Pair[] = [];
  for (const credential of request.credentials) {
    const { in: place, name, prefix } = credential;
    const secret = readSecret(holder, credential, 'first').trim();
    const password = place === 'basic' ? readSecret(holder, credential, 'second') : '';
    if (secret === '' && password === '') continue;
    // A token is often pasted with its scheme.
    const bare = secret.toLowerCase().startsWith(prefix.toLowerCase()) ? secret.slice(prefix.length) : secret;
    if (place === 'header') headers.push([name, prefix + bare]);
    if (place === 'basic') headers.push([name, `Basic ${base64(`${secret}:${password}`)}`]);
    if (place === 'query' && readSecret(holder, credential, 'consent')) query.push([name, secret]);
    if (holder !== 'sandbox') continue;
    if (place === 'cookie') headers.push(['Cookie', encodePairs([[name, secret]]).join('')]);
    if (place === 'digest') headers.push([name, `Digest ${secret}`]);
  }
  const added = query.length > 0 ? `${request.url.includes('?') ? '&' : '?'}${encodePairs(query).join('&')}` : '';
  return { method: request.method, url: request.url + added, headers, body: bodyOf(request.body) };
}

/** For every `fetch` that holds a secret. A browser keeps a key's header when it follows a redirect to another host. */
export const guards: RequestInit = {
  redirect: 'manual',
  credentials: 'omit',
  referrerPolicy: 'no-referrer',
  cache: 'no-store',
};
