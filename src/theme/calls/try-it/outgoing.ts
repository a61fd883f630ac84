import type { HttpRequest, Pair, RequestBody } from '../../../shared/request/call.ts';
import { encodePairs } from '../../../shared/request/styles.ts';
import { type Holder, readSecret } from './secrets.ts';

/** A request with its secrets. It is handed to `fetch` or to the sandbox, and is never shown. */
export interface Outgoing {
  method: string;
  url: string;
  headers: Pair[];
  body?: BodyInit;
}

/** A file that the reader has not chosen is only a name in the sample. */
function bodyOf(body: RequestBody | undefined): BodyInit | undefined {
  if (!body) return undefined;
  if (body.kind === 'text') return body.text;
  if (body.kind === 'form') return new URLSearchParams(body.pairs);
  if (body.kind === 'file') return body.file instanceof File ? body.file : undefined;
  const form = new FormData();
  for (const part of body.parts) {
    if ('text' in part) form.append(part.name, part.contentType ? new File([part.text], 'blob', { type: part.contentType }) : part.text);
    else if (part.file instanceof File) form.append(part.name, part.file);
  }
  return form;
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
