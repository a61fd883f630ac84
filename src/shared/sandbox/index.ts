// Answers requests from a spec alone. The Try-it panel and `gatefold sandbox` both run this.
import { methodOf, type OpenApiDocument, type Operation } from '../openapi.ts';
import { authenticationFaults } from './authentication.ts';
import { bodyFaults } from './body.ts';
import { chooseError, chooseSuccess } from './choose.ts';
import { declared } from './declared.ts';
import { decodeParameter } from './decode.ts';
import { echoes } from './echo.ts';
import {
  type Fault,
  headerText,
  type Incoming,
  refusal,
  type SandboxRequest,
  type SandboxResponse,
  takeApart,
} from './exchange.ts';
import { ruleFaults, valueFaults } from './parameters.ts';
import { choosePreferred, documentedResponses, type Preference, preferenceOf } from './prefer.ts';
import { createQuota, type QuotaOptions } from './quota.ts';
import { respond } from './respond.ts';
import { createRouter, type Match } from './routes.ts';

export type { SandboxRequest, SandboxResponse };
export type SandboxOptions = QuotaOptions;
export type Sandbox = (request: SandboxRequest) => SandboxResponse;

const tooMany: Fault = { kind: 'rate-limited', message: 'Too many requests.' };

/** Where several documents have an operation for a request, the first answers. Each has its own rate limit. */
export function createSandbox(documents: OpenApiDocument | OpenApiDocument[], options: SandboxOptions = {}): Sandbox {
  const apis = [documents].flat().map((document) => ({
    route: createRouter(document),
    answer: createAnswerer(document, options),
  }));
  return (given) => {
    const request = takeApart(given);
    const matches = apis.flatMap(({ route, answer }) =>
      route(request.path, request).map((match) => ({ match, answer })),
    );
    const withMethod = (method: string) => matches.find(({ match }) => match.entry.method === method);
    const found = withMethod(request.method) ?? (request.method === 'head' ? withMethod('get') : undefined);
    if (found) return found.answer(found.match, request);
    if (matches.length === 0) return refusal(404, `The sandbox has no operation at ${request.path}.`);
    const allowed = [...new Set(matches.map(({ match }) => methodOf(match.entry)))].join(', ');
    return refusal(405, `${request.path} takes ${allowed}.`, { Allow: allowed });
  };
}

function createAnswerer(
  document: OpenApiDocument,
  options: SandboxOptions,
): (match: Match, request: Incoming) => SandboxResponse {
  const quota = createQuota(document, options);
  /** The request is neither checked nor counted. */
  const answerAsAsked = (operation: Operation, preference: Preference, accept = ''): SandboxResponse => {
    const choice = choosePreferred(document, operation, preference);
    if (!choice) {
      const offers = documentedResponses(document, operation).map(({ prefer }) => `"${prefer}"`);
      return refusal(400, `The operation documents no such response. Prefer one of: ${offers.join(', ')}.`);
    }
    const { mediaTypes, status } = choice;
    const fits = mediaTypes.length === 0 || mediaTypes.some((type) => accept.includes(type));
    const response = respond(document, choice, fits ? accept : mediaTypes.join());
    return { ...response, headers: { ...response.headers, ...quota.headers(status === 429) } };
  };
  return ({ entry, values }, request) => {
    const { operation } = entry;
    const preference = preferenceOf(request.headers.get('prefer'));
    if (preference) return answerAsAsked(operation, preference, request.headers.get('accept'));
    const given = entry.parameters.map((parameter) => ({
      parameter,
      sent: decodeParameter(document, parameter, request, values),
    }));
    const unauthenticated = authenticationFaults(document, entry, request);
    const counted = unauthenticated.length === 0 && Object.hasOwn(operation.responses ?? {}, '429');
    const faults = [
      ...unauthenticated,
      ...(counted && !quota.take() ? [tooMany] : []),
      ...ruleFaults(declared.rules(operation), given),
      ...valueFaults(document, given),
      ...bodyFaults(document, operation, request),
    ];
    // An operation gives only the statuses that it documents, so a fault with no response shows only in a header.
    const errors = faults.map((fault) => ({ fault, choice: chooseError(document, operation, fault) }));
    const { fault, choice } = errors.find((error) => error.choice) ?? errors[0] ?? {};
    const chosen = choice ?? chooseSuccess(document, operation, echoes(document, given));
    const response = respond(document, chosen, request.headers.get('accept'));
    const headers = { ...response.headers, ...quota.headers() };
    if (fault) headers['X-Sandbox-Fault'] = headerText([fault.name, fault.message].filter(Boolean).join(': '));
    return { ...response, headers };
  };
}
