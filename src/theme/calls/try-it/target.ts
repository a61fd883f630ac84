// Where a call goes. The choice holds for the tab, on every operation that has the same servers.
import { useRef, useState } from 'react';
import type { Call } from '../../../shared/request/call.ts';
import { serverUrl } from '../../../shared/request/servers.ts';
import { holdersOf, moveSecrets } from './secrets.ts';
import { keepForTab, keptForTab } from './store.ts';

export interface Target {
  /** A number is an index into the call's servers. */
  choice: number | 'sandbox' | 'other';
  /** The values of that server's variables. */
  variables: string[];
  /** What was typed for the variables of each server that the reader has left, by its index. */
  left?: Record<string, string[]>;
  other: string;
}

/** Names that are reserved for documentation, where no API answers. */
const placeholderHost = /^\w+:\/\/[^/]*(?<=[/.])(example(\.(com|net|org))?|invalid)(:\d+)?(\/|$)/i;

function firstTarget({ servers: [server] }: Call): Target {
  const usable = /^\w+:\/\/[^{}]*$/.test(serverUrl(server)) && !placeholderHost.test(serverUrl(server));
  return { choice: usable ? 0 : 'sandbox', variables: [], other: '' };
}

export function withChoice(target: Target, choice: Target['choice']): Target {
  const left = { ...target.left, [target.choice]: target.variables };
  return { ...target, choice, left, variables: left[choice] ?? [] };
}

const answeredKey = (base: string): string => `gatefold.answered ${new URL(base).origin}`;

export function noteAnswer(base: string): void {
  keepForTab(answeredKey(base), true);
}

/** An edit names the same server if it changes only the path, or a port where nothing has answered. */
function isCorrection(from: string, to: string): boolean {
  const [before, after] = [new URL(from), new URL(to)];
  const sameHost = before.hostname === after.hostname && [before.protocol, 'https:'].includes(after.protocol);
  return before.origin === after.origin || (sameHost && !keptForTab(answeredKey(from)));
}

export function useTarget(call: Call): [Target, (target: Target) => void] {
  const key = `gatefold.server ${call.servers.map((server) => server.url).join(' ')}`;
  const [target, setTarget] = useState((): Target => ({ ...firstTarget(call), ...keptForTab<Target>(key) }));
  // An edit passes through other addresses, key by key. This is where its secrets are meanwhile.
  const edited = useRef<string>(undefined);
  const change = (next: Target): void => {
    const [before, after] = [baseOf(call, target), baseOf(call, next)];
    const holders = holdersOf();
    if (next.choice !== target.choice) edited.current = undefined;
    else if (holders.includes(before) && !holders.includes(edited.current ?? '')) edited.current = before;
    const from = edited.current;
    if (from && hostOf(after) && !holders.includes(after) && isCorrection(from, after)) {
      moveSecrets(from, after);
      edited.current = after;
    }
    keepForTab(key, next);
    setTarget(next);
  };
  return [target, change];
}

/** The server's URL. For the sandbox it is the one that the page's samples show, and nothing is sent there. */
export function baseOf(call: Call, { choice, variables, other }: Target): string {
  if (choice === 'other') return other.trim().replace(/(?<!\/)\/+$/, '');
  if (choice === 'sandbox') return serverUrl(call.servers[0]);
  return serverUrl(call.servers[choice] ?? call.servers[0], location.origin, variables);
}

/** The host of a URL that a call can be sent to, or undefined. */
export function hostOf(base: string): string | undefined {
  if (!/^https?:\/\/[^?#{}\s\\]+$/i.test(base) || !URL.canParse(base)) return undefined;
  const { host, username, password } = new URL(base);
  return username || password ? undefined : host;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(host);
}
