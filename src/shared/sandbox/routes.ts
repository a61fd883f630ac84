import { listOperations, type OpenApiDocument, type OperationEntry } from '../openapi.ts';
import { describeServers, serverUrl } from '../request/servers.ts';

export interface Match {
  entry: OperationEntry;
  /** The text of each `{name}` of the path, still percent-encoded. */
  values: Map<string, string>;
}

/** Literal text and `{name}`s in turn, so that the names have the odd indexes. */
type Segment = string[];

interface Route {
  entry: OperationEntry;
  segments: Segment[];
  /** Sorts `/a/b` before `/a/{id}.json`, and that before `/a/{id}`. */
  rank: string;
}

/** Gives the operations, of any method, whose path fits: the most literal first. A server's base path is optional. */
export function createRouter(document: OpenApiDocument): (path: string) => Match[] {
  const routes = listOperations(document)
    .filter((entry) => entry.kind === 'path')
    .flatMap((entry) => ['', ...basePaths(entry)].map((base) => routeFor(entry, base)))
    .sort((a, b) => a.rank.localeCompare(b.rank));
  return (path) => {
    const given = segmentsOf(path);
    return routes.flatMap(({ entry, segments }) => {
      const values = new Map<string, string>();
      const fits = segments.length === given.length && segments.every((one, at) => read(one, given[at] ?? '', values));
      return fits ? [{ entry, values }] : [];
    });
  };
}

function basePaths(entry: OperationEntry): Set<string> {
  const paths = describeServers(entry.servers).map((server) => serverUrl(server).replace(/^[^/]*(\/\/[^/]*)?/, ''));
  return new Set(paths.filter((path) => path !== ''));
}

function segmentsOf(path: string): string[] {
  return path.replace(/^\/|\/$/g, '').split('/');
}

function routeFor(entry: OperationEntry, base: string): Route {
  // Some authors tell two operations on one path apart with a fragment or a query.
  const segments = segmentsOf(base + entry.path.replace(/[?#].*/, '')).map((text) => text.split(/\{([^{}]*)\}/));
  const rank = segments.map((parts) => (parts.length === 1 ? 0 : parts[0] || parts[2] ? 1 : 2)).join('');
  return { entry, segments, rank };
}

/** No regular expression, which could take very long over a segment with several names. */
function read(parts: Segment, text: string, values: Map<string, string>): boolean {
  const [first = ''] = parts;
  if (parts.length === 1) return text === first || text === encodeURI(first) || text === encodeURIComponent(first);
  if (!text.startsWith(first)) return false;
  let start = first.length;
  for (let at = 1; at < parts.length; at += 2) {
    const literal = parts[at + 1] ?? '';
    const end = at + 2 === parts.length ? text.length - literal.length : text.indexOf(literal, start + 1);
    if (end <= start || !text.startsWith(literal, end)) return false;
    values.set(parts[at] ?? '', text.slice(start, end));
    start = end + literal.length;
  }
  return true;
}
