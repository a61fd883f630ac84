import type { FaultKind } from '../openapi/extensions.ts';

export interface SandboxRequest {
  method: string;
  /** Absolute, or a path with its query. */
  url: string;
  headers: Record<string, string>;
  body?: string;
}

export interface SandboxResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** A request, taken apart. Header names are in lower case. */
export interface Incoming {
  method: string;
  /** Still percent-encoded. */
  path: string;
  query: URLSearchParams;
  headers: Map<string, string>;
  cookies: URLSearchParams;
  body: string;
}

/** What is wrong with a request. */
export interface Fault {
  kind: FaultKind;
  /** The parameter or the body field at fault. */
  name?: string;
  message: string;
  /** The named example that the spec gives for it. */
  example?: string;
}

export function takeApart({ method, url, headers, body = '' }: SandboxRequest): Incoming {
  // Not `new URL`, which would read a path that starts with two slashes as a host.
  const [, path = '', query = ''] = /^(?:[a-z][a-z\d+.-]*:\/\/[^/?#]*)?([^?#]*)\??([^#]*)/i.exec(url) ?? [];
  const named = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value.trim()]));
  return {
    method: method.toLowerCase(),
    path: path || '/',
    query: new URLSearchParams(query),
    headers: named,
    cookies: new URLSearchParams(named.get('cookie')?.replace(/[&+]/g, encodeURIComponent).replace(/;\s*/g, '&')),
    body,
  };
}

/** A header's value may hold only printable ASCII. */
export function headerText(text: string): string {
  return text.slice(0, 500).replace(/[^ -~]/g, '?');
}

/** The sandbox's own answer, where there is no operation to take one from. */
export function refusal(status: number, message: string, headers: Record<string, string> = {}): SandboxResponse {
  return { status, headers: { 'Content-Type': 'application/json', ...headers }, body: JSON.stringify({ message }) };
}
