// Loaded on the first call to the sandbox, since it brings a schema validator.
import { createSandbox } from '../../../shared/sandbox/index.ts';
import type { Count } from '../../../shared/sandbox/quota.ts';
import type { TryItData } from '../../model/calls.ts';
import type { Outgoing } from './outgoing.ts';
import { keepForTab, keptForTab } from './store.ts';

export async function answer(data: TryItData, outgoing: Outgoing, prefer?: string): Promise<Response> {
  const { method, url, headers, body } = outgoing;
  // This writes a form as `fetch` would, and names its type.
  const encoded = new Response(body);
  const all = new Map(encoded.headers);
  for (const [name, value] of headers) {
    const key = name.toLowerCase();
    all.set(key, key === 'cookie' && all.has(key) ? `${all.get(key)}; ${value}` : value);
  }
  if (prefer) all.set('prefer', prefer);
  const request = { method, url, headers: Object.fromEntries(all), body: await encoded.text() };
  // The operations of a spec share one count of calls, for the tab.
  const key = `gatefold.calls ${data.spec}`;
  const count = keptForTab<Count>(key) ?? { used: 0, closes: 0 };
  const reply = createSandbox(data.document, { count })(request);
  keepForTab(key, count);
  return new Response(reply.body === '' || method === 'HEAD' ? null : reply.body, reply);
}
