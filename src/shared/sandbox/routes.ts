import { listOperations, type OpenApiDocument, type OperationEntry } from '../openapi.ts';
import { pathVariable, splitPathKey, stepsOf, variableName } from '../request/path.ts';
import { describeServers, serverUrl } from '../request/servers.ts';
import type { Incoming } from './exchange.ts';

export interface Match {
  entry: OperationEntry;
  /** The text of each `{name}` of the path, still percent-encoded. */
  values: Map<string, string>;
}

interface Segment {
  /** Literal text and names in turn, so that the names have the odd indexes. */
  parts: string[];
  /** The request's segments that it stands for: one, unless a parameter holds slashes. */
  steps: string[];
}

interface Route {
  entry: OperationEntry;
  segments: Segment[];
  /** Sorts `/a/b` before `/a/{id}.json`, and that before `/a/{id}`. */
  rank: string;
}

/** Gives the operations, of any method, whose path fits: the most literal first. A server's base path is optional. */
export function createRouter(document: OpenApiDocument): (path: string, request?: Incoming) => Match[] {
  const routes = listOperations(document)
    .filter((entry) => entry.kind === 'path')
    .flatMap((entry) => ['', ...basePaths(entry)].map((base) => routeFor(entry, base)));
  return (path, request) => {
    const given = path.replace(/^\/|\/$/g, '').split('/');
    return routes
      .flatMap(({ entry, segments, rank }) => {
        const values = new Map<string, string>();
        return fits(segments, given, values)
          ? [{ entry, values, rank, score: request ? scoreOf(entry, request) : 0 }]
          : [];
      })
      .sort((a, b) => a.rank.localeCompare(b.rank) || b.score - a.score);
  };
}

function basePaths(entry: OperationEntry): Set<string> {
  const paths = describeServers(entry.servers).map((server) => serverUrl(server).replace(/^[^/]*(\/\/[^/]*)?/, ''));
  return new Set(paths.filter((path) => path !== ''));
}

function routeFor(entry: OperationEntry, base: string): Route {
  const texts = (base + splitPathKey(entry.path).path).replace(/^\/|\/$/g, '').split(/\/(?![^{]*\})/);
  const segments = texts.map((text): Segment => {
    const parts = text.split(pathVariable).map((part, at) => (at % 2 ? variableName(part, entry.parameters) : part));
    const parameter = entry.parameters.find((one) => one.in === 'path' && one.name === parts[1]);
    return { parts, steps: (parameter && stepsOf(entry.path, parameter)) ?? [parts.length > 1 ? '*' : text] };
  });
  const rank = segments.flatMap(({ parts, steps }) =>
    steps.map((step) => (step === '**' ? 3 : step !== '*' ? 0 : parts[0] || parts[2] ? 1 : 2)),
  );
  return { entry, segments, rank: rank.join('') };
}

function fits(segments: Segment[], given: string[], values: Map<string, string>): boolean {
  let spare = given.length - segments.reduce((count, { steps }) => count + steps.length, 0);
  let at = 0;
  for (const { parts, steps } of spare < 0 ? [] : segments) {
    const taken = given.slice(at, at + steps.length + (steps.includes('**') ? spare : 0));
    if (steps.length > 1 && !steps.every((step, index) => step[0] === '*' || taken[index]?.startsWith(step)))
      return false;
    if (!read(parts, taken.join('/'), values)) return false;
    spare -= taken.length - steps.length;
    at += taken.length;
  }
  return spare === 0;
}

/** Tells apart operations on one path: by the query in its key, and by which required inputs the request has. */
function scoreOf({ path, parameters }: OperationEntry, { query, headers }: Incoming): number {
  const fixed = [...new URLSearchParams(splitPathKey(path).query.join('&'))];
  const met = [
    ...fixed.map(([name, value]) => (value.includes('{') ? query.has(name) : query.get(name) === value)),
    ...parameters
      .filter((one) => one.required && /^(query|header)$/.test(one.in))
      .map(({ name, schema }) => {
        const sent = query.get(name) ?? headers.get(name.toLowerCase());
        return sent !== undefined && (schema?.enum?.length !== 1 || `${schema.enum[0]}` === sent);
      }),
  ];
  return met.reduce((score, isMet) => score + (isMet ? 1 : -met.length), 0);
}

/** No regular expression, which could take very long over a segment with several names. */
function read(parts: string[], text: string, values: Map<string, string>): boolean {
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
