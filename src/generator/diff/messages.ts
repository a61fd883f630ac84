// Compares what an operation sends and receives: parameters, bodies, responses and headers.
import type { Subject } from '../../shared/changes.ts';
import { mediaKindOf } from '../../shared/openapi/media-type.ts';
import {
  entriesOf,
  type Header,
  identityOf,
  type MediaType,
  type OpenApiDocument,
  type OperationEntry,
  type Parameter,
  type RequestBody,
  resolveRef,
  responsesOf,
  schemasOf,
} from '../../shared/openapi.ts';
import { type Direction, datasetsOf, typesOf } from '../../shared/schema/index.ts';
import type { Report } from './finding.ts';
import { compareLifetime, comparePresence, compareRule, type Finding, levelOf, listOf, withSunset } from './finding.ts';
import type { Both } from './schema/pair.ts';
import type { Trace } from './schema/trace.ts';

export interface OperationContext {
  documents: Both<OpenApiDocument>;
  today: string;
  trace: Trace;
  report: Report;
}

/** Each key of either side, with what both have under it. */
export function zip<T>([old, now]: Both<[string, T][]>): [string, T | undefined, T | undefined][] {
  const [before, after] = [new Map(old), new Map(now)];
  return [...new Set([...after.keys(), ...before.keys()])].map((key) => [key, before.get(key), after.get(key)]);
}

export const mapBoth = <T, U>([old, now]: Both<T>, make: (one: T, side: 0 | 1) => U): Both<U> => [
  make(old, 0),
  make(now, 1),
];

type Content = Record<string, MediaType> | undefined;

const essenceOf = (type: string): string => type.toLowerCase().replace(/\s|;\s*charset=[^;]*/g, '');

/** The media type that takes `type`: itself, or a range such as `image/*`. */
function mediaFor(content: Content, type: string, ranges: boolean): MediaType | undefined {
  const wanted = [essenceOf(type), ...(ranges ? [type.replace(/\/.*/, '/*'), '*/*'] : [])];
  return wanted.map((one) => entriesOf(content).find(([key]) => essenceOf(key) === one)?.[1]).find(Boolean);
}

const encodingOf = ({ encoding }: MediaType): string =>
  identityOf(
    Object.fromEntries(
      entriesOf(encoding).map(([name, one]) => [name, [one.contentType, one.style, one.explode].map(String)]),
    ),
  );

function compareContent(
  [old, now]: Both<Content>,
  direction: Direction,
  subject: Subject,
  { report, trace }: OperationContext,
): void {
  for (const [type, before] of entriesOf(old)) {
    const after =
      mediaFor(now, type, direction === 'request') ??
      (type === '*/*' && direction === 'response' ? Object.values(now ?? {})[0] : undefined);
    if (!after) {
      report(
        { kind: 'mediaRemoved', from: [type], level: 'breaking', gone: true, at: [now], was: [before] },
        subject,
        [],
      );
      continue;
    }
    const [was, is] = [before, after].map((media) => media.schema ?? media.itemSchema);
    // OpenAPI 3.1 needs no schema to say that a file is bytes.
    if ((was && is) || mediaKindOf(type) !== 'binary') trace([was, is], direction, subject, report);
    if (encodingOf(before) !== encodingOf(after)) {
      report({ kind: 'undecided', keyword: 'encoding', level: 'caution', at: [after, 'encoding'] }, subject, []);
    }
  }
  for (const [type, after] of entriesOf(now)) {
    if (!mediaFor(old, type, false))
      report({ kind: 'mediaAdded', to: [type], level: 'safe', at: [after] }, subject, []);
  }
}

type Described = Header & Partial<Parameter>;

/** How a value is written, with defaults filled in. Most of it does not matter to a single value. */
function serializationOf(document: OpenApiDocument, one: Described): Record<string, string[]> {
  const style = one.style ?? (one.in === 'query' || one.in === 'cookie' ? 'form' : 'simple');
  const isMany = typesOf(schemasOf(document).merge(one.schema ?? {})).some(
    (type) => type === 'array' || type === 'object',
  );
  return {
    style: isMany || one.in === 'path' ? [style] : [],
    explode: isMany ? [`${one.explode ?? style === 'form'}`] : [],
  };
}

function compareParameter(
  [old, now]: Both<Described | undefined>,
  direction: Direction,
  subject: Subject,
  context: OperationContext,
): void {
  const [from = [], to = []] = [old, now].map((one) => one && datasetsOf(one as object));
  const report: Report = (finding, where, datasets) =>
    context.report(finding, where, datasets[0] ? datasets : [...from, ...to]);
  const tell = (finding: Finding): void => report({ ...finding, at: [now, finding.keyword], was: [old] }, subject, []);
  const presence = comparePresence(old, now, direction);
  if (presence) tell(withSunset(presence, old, context.today));
  if (!old || !now) return;
  compareLifetime(old, now).forEach(tell);
  if (`${from.toSorted()}` !== `${to.toSorted()}`) tell({ kind: 'moved', from, to, level: 'caution' });
  for (const key of ['allowEmptyValue', 'allowReserved'] as const) {
    compareRule(
      key,
      listOf(old[key] || undefined),
      listOf(now[key] || undefined),
      levelOf(direction, { narrows: old[key], widens: now[key] }),
    ).forEach(tell);
  }
  if (old.content || now.content) {
    if (old.content && now.content)
      compareContent([old.content, now.content], direction, subject, { ...context, report });
    else
      compareRule('content', Object.keys(old.content ?? {}), Object.keys(now.content ?? {}), 'breaking').forEach(tell);
    return;
  }
  const [before, after] = mapBoth([old, now], (one, side) => serializationOf(context.documents[side], one));
  const key = ['style', 'explode'].find(
    (one) => before[one]?.[0] && after[one]?.[0] && before[one][0] !== after[one][0],
  );
  if (key) compareRule(key, before[key] ?? [], after[key] ?? [], 'breaking').forEach(tell);
  context.trace([old.schema, now.schema], direction, subject, report);
}

/** A path parameter is known by its place, since its name is never sent. */
function parametersOf({ parameters, path }: OperationEntry): [string, Parameter][] {
  const places = path.match(/\{[^{}]*\}/g) ?? [];
  return parameters.map((one) => {
    const name = one.in === 'header' ? one.name.toLowerCase() : one.name;
    return [`${one.in} ${one.in === 'path' ? (places as string[]).indexOf(`{${name}}`) : name}`, one];
  });
}

export function compareRequests(entries: Both<OperationEntry>, direction: Direction, context: OperationContext): void {
  for (const [, old, now] of zip(mapBoth(entries, parametersOf))) {
    const { in: part, name } = (now ?? old) as Parameter;
    if (part !== 'path' || (old && now)) compareParameter([old, now], direction, { part, name }, context);
  }
  const [old, now] = mapBoth(
    entries,
    ({ operation: { requestBody } }, side) =>
      requestBody && resolveRef<RequestBody>(context.documents[side], requestBody),
  );
  const presence = comparePresence(old, now, direction);
  if (presence) {
    const level = !now && direction === 'response' ? 'breaking' : presence.level;
    context.report({ ...presence, level, at: [now], was: [old] }, { part: 'body' }, []);
  }
  if (old && now) compareContent([old.content, now.content], direction, { part: 'body' }, context);
}

export function compareResponses(entries: Both<OperationEntry>, direction: Direction, context: OperationContext): void {
  const { documents, report } = context;
  const listed = mapBoth(entries, ({ operation }, side) =>
    responsesOf(documents[side], operation).map(
      ([status, response]) => [status.replace('xx', 'XX'), response] as [string, typeof response],
    ),
  );
  for (const [name, old, now] of zip(listed)) {
    const subject: Subject = { part: 'response', name };
    const [was, at] = mapBoth(entries, ({ operation }): Finding['at'] => [operation.responses, name]);
    if (!now) {
      const level = direction === 'request' || name.startsWith('2') ? 'breaking' : 'caution';
      report({ kind: 'removed', level, gone: true, at, was }, subject, []);
    } else if (!old) report({ kind: 'added', level: levelOf(direction, { widens: true }), at }, subject, []);
    else {
      compareContent([old.content, now.content], direction, subject, context);
      const headers = mapBoth([old, now], (response, side) =>
        entriesOf(response.headers).map(([key, header]): [string, [string, Header]] => [
          key.toLowerCase(),
          [key, resolveRef<Header>(documents[side], header)],
        ]),
      );
      for (const [, before, after] of zip(headers)) {
        compareParameter(
          [before?.[1], after?.[1]],
          direction,
          { part: 'responseHeader', name: (after ?? before)?.[0] },
          context,
        );
      }
    }
  }
}
