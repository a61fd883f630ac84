// Loaded on the first call to the sandbox, since it brings a schema validator.
import type { OpenApiDocument } from '../../../shared/openapi.ts';
import { createSandbox, type Sandbox } from '../../../shared/sandbox/index.ts';
import type { Outgoing } from './outgoing.ts';

/** Each keeps its count of calls for as long as the page lives. */
const sandboxes = new WeakMap<OpenApiDocument, Sandbox>();

export async function answer(document: OpenApiDocument, { method, url, headers, body }: Outgoing): Promise<Response> {
  const sandbox = sandboxes.get(document) ?? createSandbox(document);
  sandboxes.set(document, sandbox);
  // This writes a form as `fetch` would, and names its type.
  const encoded = new Response(body);
  const all = new Map(encoded.headers);
  for (const [name, value] of headers) {
    const key = name.toLowerCase();
    all.set(key, key === 'cookie' && all.has(key) ? `${all.get(key)}; ${value}` : value);
  }
  const reply = sandbox({ method, url, headers: Object.fromEntries(all), body: await encoded.text() });
  return new Response(reply.body === '' || method === 'HEAD' ? null : reply.body, reply);
}
