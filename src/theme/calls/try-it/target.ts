// Where a call goes. The choice holds for the tab, on every operation that has the same servers.
import { useState } from 'react';
import type { Call } from '../../../shared/request/call.ts';
import { serverUrl } from '../../../shared/request/servers.ts';
import { readStored, writeStored } from '../../client/storage.ts';

export interface Target {
  /** A number is an index into the call's servers. */
  choice: number | 'sandbox' | 'other';
  /** The values of that server's variables. */
  variables: string[];
  other: string;
}

/** Names that are reserved for documentation, where no API answers. */
const placeholderHost = /^\w+:\/\/[^/]*(?<=[/.])(example(\.(com|net|org))?|invalid)(:\d+)?(\/|$)/i;

function firstTarget({ servers: [server] }: Call): Target {
  const usable = /^\w+:\/\/[^{}]*$/.test(serverUrl(server)) && !placeholderHost.test(serverUrl(server));
  return { choice: usable ? 0 : 'sandbox', variables: [], other: '' };
}

export function useTarget(call: Call): [Target, (target: Target) => void] {
  const key = `gatefold.server ${call.servers.map((server) => server.url).join(' ')}`;
  const [target, setTarget] = useState((): Target => {
    const stored = readStored(key, 'sessionStorage');
    return stored ? JSON.parse(stored) : firstTarget(call);
  });
  const change = (next: Target): void => {
    writeStored(key, JSON.stringify(next), 'sessionStorage');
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
