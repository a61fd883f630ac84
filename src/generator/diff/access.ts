// Compares where an operation is served, and what lets a client in.
import {
  entriesOf,
  getKey,
  type OpenApiDocument,
  type OperationEntry,
  type SecurityScheme,
  type Server,
} from '../../shared/openapi.ts';
import { compareLifetime, compareRule, type Finding, listOf, without } from './finding.ts';
import { mapBoth, type OperationContext, zip } from './messages.ts';
import type { Both } from './schema/pair.ts';

interface Credential {
  /** What the client sends. A scheme's name in the spec is no part of that. */
  key: string;
  name: string;
  scopes: string[];
  scheme?: SecurityScheme;
}

function alternativesOf(document: OpenApiDocument, { security }: OperationEntry): Credential[][] {
  return (security.length > 0 ? security : [{}]).map((requirement) =>
    entriesOf<string[]>(requirement).map(([name, scopes]) => {
      const scheme = getKey(document.components?.securitySchemes, name);
      const sent = scheme?.in === 'header' ? scheme.name?.toLowerCase() : scheme?.name;
      const key = scheme
        ? [scheme.type, scheme.scheme?.toLowerCase(), scheme.in, sent].filter(Boolean).join(' ')
        : name;
      return { key, name, scopes, scheme };
    }),
  );
}

const satisfies = (held: Credential[], needed: Credential[]): boolean =>
  needed.every(({ key, scopes }) => held.some((one) => one.key === key && without(scopes, one.scopes).length === 0));

const describe = (credentials: Credential[]): string =>
  credentials.map(({ key, scopes }) => (scopes.length > 0 ? `${key} (${scopes.join(', ')})` : key)).join(' + ');

function compareSchemes(old: SecurityScheme, now: SecurityScheme): Finding[] {
  const flows = zip(mapBoth([old, now], (scheme) => entriesOf(scheme.flows))).flatMap(([name, before, after]) => {
    if (!before || !after)
      return compareRule('flows', before ? [name] : [], after ? [name] : [], after ? 'safe' : 'breaking');
    const [from, to] = mapBoth([before, after], (flow) => Object.keys(flow.scopes));
    return [
      ...(['authorizationUrl', 'deviceAuthorizationUrl', 'tokenUrl', 'refreshUrl'] as const).flatMap((key) =>
        compareRule(key, listOf(before[key]), listOf(after[key]), before[key] ? 'breaking' : 'safe'),
      ),
      ...compareRule('scopes', without(from, to), [], 'breaking'),
      ...compareRule('scopes', [], without(to, from), 'safe'),
    ];
  });
  const discovery = compareRule(
    'openIdConnectUrl',
    listOf(old.openIdConnectUrl),
    listOf(now.openIdConnectUrl),
    'breaking',
  );
  return [...flows, ...discovery, ...compareLifetime(old, now)];
}

export function compareSecurity(entries: Both<OperationEntry>, { documents, report }: OperationContext): void {
  // The document's security is for calls to the API, and not from it.
  const sends = entries[1].kind === 'path';
  const [old, now] = mapBoth(entries, (entry, side) =>
    alternativesOf(documents[side], sends ? entry : { ...entry, security: entry.operation.security ?? [] }),
  );
  const { operation } = entries[1];
  const at: Finding['at'] = [
    operation.security || entries[0].operation.security ? operation : documents[1],
    'security',
  ];
  const lost = old.filter((held) => !now.some((needed) => satisfies(held, needed)));
  const gained = now.filter((held) => !old.some((needed) => satisfies(held, needed)));
  const tell = (finding: Finding): void =>
    report({ ...finding, at, level: sends ? finding.level : 'caution' }, { part: 'authentication' }, []);
  const to = now.map(describe).filter(Boolean);
  if (lost.some((held) => held.length === 0)) tell({ kind: 'locked', to, level: 'breaking' });
  else if (lost.length > 0) tell({ kind: 'accessRemoved', from: lost.map(describe), to, level: 'breaking' });
  else if (gained.some((held) => held.length === 0)) tell({ kind: 'unlocked', level: 'safe' });
  else if (gained.length > 0) tell({ kind: 'accessAdded', to: gained.map(describe), level: 'safe' });
  for (const { key, name, scheme } of now.flat()) {
    const alike = old.flat().filter((one) => one.key === key);
    const isNew = now.flat().some((one) => one.name !== name && one.name === alike[0]?.name);
    const before = (alike.find((one) => one.name === name) ?? (isNew ? undefined : alike[0]))?.scheme;
    for (const finding of before && scheme ? compareSchemes(before, scheme) : []) {
      report({ ...finding, at: [scheme] }, { part: 'scheme', name }, []);
    }
  }
}

/** Each address that a server stands for. A variable with no list of values has its default. */
function addressesOf(server: Server): [string, Server][] {
  let urls = [server.url.trim().replace(/\/$/, '') || '/'];
  for (const [name, variable] of entriesOf(server.variables)) {
    const values = variable.enum?.length && urls.length < 100 ? variable.enum : [variable.default];
    urls = urls.flatMap((url) => values.map((value) => url.replaceAll(`{${name}}`, () => `${value}`)));
  }
  return urls.map((url) => [url, server]);
}

export function compareServers(entries: Both<OperationEntry>, { documents, report }: OperationContext): void {
  const addresses = mapBoth(entries, ({ servers }) => servers.flatMap(addressesOf));
  for (const [name, old, now] of zip(addresses)) {
    const subject = { part: 'server', name } as const;
    const at: Finding['at'] = entries[1].servers[0] ? [entries[1].servers] : [documents[1], 'servers'];
    // A spec that stops naming its servers does not say that they are gone.
    if (!now)
      report(
        { kind: 'removed', level: addresses[1][0] ? 'breaking' : 'caution', gone: true, at, was: [old] },
        subject,
        [],
      );
    else if (!old && name !== '/') report({ kind: 'added', level: 'safe', at: [now] }, subject, []);
    for (const [key, { default: initial }] of old ? entriesOf(now?.variables) : []) {
      const before = getKey(old?.variables, key)?.default ?? initial;
      for (const finding of compareRule(key, [`${before}`], [`${initial}`], 'caution')) {
        report({ ...finding, at: [now] }, { part: 'server', name: now?.url }, []);
      }
    }
  }
}
