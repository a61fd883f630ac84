import { entriesOf, type Server } from '../openapi.ts';
import type { Call, CallServer } from './call.ts';

/** Stands in samples for the host of a spec that names none. The `.example` domain never resolves. */
export const unknownOrigin = 'https://your-server.example';

export function describeServers(servers: Server[]): Call['servers'] {
  const [first = { url: '/', variables: [] }, ...rest] = servers.map(({ url, name, description, variables }) => ({
    url,
    description: name ?? description,
    variables: entriesOf(variables).map(([key, variable]) => ({
      name: key,
      value: variable.default,
      choices: variable.enum,
    })),
  }));
  return [first, ...rest];
}

/** A server's absolute URL, with no final slash. `values` follows the order of its variables. */
export function serverUrl(server: CallServer, origin = unknownOrigin, values: string[] = []): string {
  const filled = server.url.trim().replace(/\{([^{}]*)\}/g, (typed, name: string) => {
    const index = server.variables.findIndex((variable) => variable.name === name);
    return values[index] ?? server.variables[index]?.value ?? typed;
  });
  return absolute(filled, origin).replace(/(?<!\/)\/+$/, '');
}

function absolute(url: string, origin: string): string {
  if (/^[a-z][a-z0-9+.-]*:\/\/|^\{/i.test(url)) return url;
  if (url.startsWith('//')) return `https:${url}`;
  // Authors often leave the scheme off a host.
  if (/^localhost(:\d+)?(\/|$)/.test(url)) return `http://${url}`;
  if (/^[\w-]+(\.[\w-]+)*\.([a-z]{2,}|\d+:\d+)(:\d+)?(\/|$)/i.test(url)) return `https://${url}`;
  return `${origin.replace(/\/$/, '')}/${url.replace(/^\.?\/|^\.$/, '')}`;
}
