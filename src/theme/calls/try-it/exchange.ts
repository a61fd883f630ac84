// The last request of each operation, and what came of it. Closing the panel neither cancels nor forgets it.
import { onLeave } from '../../client/lifecycle.ts';
import type { TryItData } from '../../model/calls.ts';
import type { Answer } from './answer.ts';
import { type Failure, isSafe, reachOf } from './failure.ts';
import { withSecrets } from './outgoing.ts';
import { type Sending, send } from './send.ts';
import { createChanges, keepForTab, keptForTab } from './store.ts';
import { hostOf } from './target.ts';

export interface Exchange {
  /** What was sent, from `signatureOf`. */
  signature?: string;
  /** From `performance.now()`: when it was sent, and when the server was last heard from. */
  started: number;
  heard: number;
  outcome?: Answer | Failure;
  /** Given while it is under way. */
  cancel?(): void;
}

const exchanges = new Map<string, Exchange>();
const changes = createChanges();

export function operationKey({ spec, call }: TryItData): string {
  return `${spec} ${call.method} ${call.path}`;
}

/** Set while nobody knows whether a server acted on a request, so that the warning survives a reload. */
const doubtKey = (data: TryItData): string => `gatefold.unanswered ${operationKey(data)}`;

/** Equal for two requests that are the same on the wire. It holds secrets, so it stays in memory. */
export function signatureOf({ request, base, sandbox }: Sending): string {
  const { url, headers } = withSecrets({ ...request, body: undefined }, sandbox ? 'sandbox' : base);
  return JSON.stringify([url, headers, request.body, sandbox], (_key, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
}

export function useExchange(data: TryItData): Exchange | undefined {
  changes.use();
  const exchange = exchanges.get(operationKey(data));
  const host = exchange ? undefined : keptForTab<string>(doubtKey(data));
  return host ? { started: 0, heard: 0, outcome: { failure: 'earlier', host } } : exchange;
}

export async function startExchange(data: TryItData, sending: Sending): Promise<void> {
  const key = operationKey(data);
  if (exchanges.get(key)?.cancel) return;
  const controller = new AbortController();
  const started = performance.now();
  const cancel = (): void => controller.abort();
  let exchange: Exchange = { signature: signatureOf(sending), started, heard: started, cancel };
  const update = (next: Partial<Exchange>): void => {
    exchange = { ...exchange, ...next };
    exchanges.set(key, exchange);
    changes.changed();
  };
  let size = -1;
  const onProgress = (outcome: Answer): void => {
    if (outcome.size > size) update({ outcome, heard: performance.now() });
    size = outcome.size;
  };
  const writes = !sending.sandbox && !isSafe(sending.request.method);
  if (writes) keepForTab(doubtKey(data), hostOf(sending.base));
  onLeave(cancel);
  update({});
  try {
    const outcome = await send(data, sending, { started, signal: controller.signal, onProgress });
    if (writes && ('status' in outcome || reachOf(outcome) !== 'unknown')) keepForTab(doubtKey(data), undefined);
    update({ outcome });
  } finally {
    update({ cancel: undefined });
  }
}
