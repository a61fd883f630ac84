// Which of an operation's documented responses answers a request.

import type { FaultKind, FaultMark } from '../openapi/extensions.ts';
import {
  type Example,
  entriesOf,
  type OpenApiDocument,
  type Operation,
  type Response,
  resolveRef,
  responsesOf,
} from '../openapi.ts';
import { declared } from './declared.ts';
import type { Fault } from './exchange.ts';

/** A value to write at a JSON Pointer of the example. */
export type Edit = [pointer: string, value: unknown];

export interface Choice {
  status: number;
  response: Response;
  /** The name of the example. Without one, the first. */
  example?: string;
  edits: Edit[];
}

type Marked = Omit<Choice, 'edits'> & { mark?: FaultMark };

const usualStatuses: Record<FaultKind, number[]> = {
  unauthenticated: [401, 403],
  'rate-limited': [429],
  'not-found': [404, 400],
  'missing-parameter': [400, 422],
  'invalid-parameter': [400, 422],
  'unsupported-media-type': [415, 400],
  'malformed-body': [400, 422],
  'missing-field': [422, 400],
  'invalid-field': [422, 400],
};

/** A missing parameter and one that is not valid are one family, and so are the two faults of a field. */
const familyOf = (kind: FaultKind): string => kind.replace(/^(missing|invalid)-/, '');

/** By status, in upper case. */
export function responsesByKey(document: OpenApiDocument, operation: Operation): Map<string, Response> {
  return new Map(responsesOf(document, operation).map(([status, response]) => [status.toUpperCase(), response]));
}

/** The lowest 2xx status, else `default`, else the lowest of all. */
export function chooseSuccess(document: OpenApiDocument, operation: Operation, edits: Edit[]): Choice {
  const responses = responsesByKey(document, operation);
  const keys = [...responses.keys()].filter((key) => /^([2-5](\d\d|XX)|DEFAULT)$/.test(key)).sort();
  const key = keys.find((one) => one < '4') ?? keys.find((one) => one === 'DEFAULT') ?? keys[0] ?? '';
  return { status: Number(key.replace('XX', '00')) || 200, response: responses.get(key) ?? {}, edits };
}

/** Each example of each error response, after the response itself. */
function candidatesOf(document: OpenApiDocument, responses: Map<string, Response>): Marked[] {
  return [...responses]
    .filter(([key]) => /^[45]\d\d$/.test(key))
    .flatMap(([key, response]) => [
      { status: Number(key), response, mark: declared.fault(response) },
      ...entriesOf(response.content).flatMap(([, media]) =>
        entriesOf(media.examples).map(([example, listed]) => {
          const mark = declared.fault(resolveRef<Example>(document, listed));
          return { status: Number(key), response, example, mark };
        }),
      ),
    ]);
}

/** Undefined when the operation documents no response for the fault. */
export function chooseError(document: OpenApiDocument, operation: Operation, fault: Fault): Choice | undefined {
  const responses = responsesByKey(document, operation);
  const candidates = candidatesOf(document, responses);
  const examples = candidates.filter(({ example }) => example !== undefined);
  const family = familyOf(fault.kind);
  const named = family === 'parameter' || family === 'field';
  const fields = declared.errorFields(document);
  const type: Edit[] = named && fields.type ? [[fields.type, fault.name]] : [];
  const both: Edit[] = fields.message ? [...type, [fields.message, fault.message]] : type;

  const exact =
    examples.find(({ example }) => example === fault.example) ??
    examples.find(({ mark }) => mark?.kind === fault.kind && mark.name === fault.name);
  if (exact) return { ...exact, edits: [] };
  const general = examples.find(({ mark }) => mark?.kind === fault.kind && mark.name === undefined);
  if (general) return { ...general, edits: type };
  const ofRules = family === 'parameter' ? declared.rules(operation).map((rule) => rule.error) : [];
  const related =
    candidates.find(({ mark }) => mark && familyOf(mark.kind) === family) ??
    examples.find(({ example }) => ofRules.includes(example));
  if (related) return { ...related, edits: both };

  const [usual = 400, ...others] = usualStatuses[fault.kind];
  for (const key of [usual, ...others, '4XX', 'DEFAULT']) {
    const response = responses.get(String(key));
    // Alone, `default` describes the success.
    if (response && (key !== 'DEFAULT' || [...responses.keys()].some((other) => other < '4'))) {
      return { status: typeof key === 'number' ? key : usual, response, edits: both };
    }
  }
  return undefined;
}
