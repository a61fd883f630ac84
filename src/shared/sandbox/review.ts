import { faultKinds } from '../openapi/extensions.ts';
import {
  type Example,
  type Extensible,
  entriesOf,
  listOperations,
  type OpenApiDocument,
  type OperationEntry,
  type Response,
  resolveRef,
} from '../openapi.ts';
import { declared, wellFormed } from './declared.ts';

export interface ExtensionFlaw {
  /** The keys that lead to it, or to its operation, in the document. */
  path: string[];
  message: string;
  remedy: string;
}

type Name = keyof typeof wellFormed;

const forms: Record<Name, string> = {
  'x-parameter-rules': 'a list of { anyOf: [names], when: name, error: name }; when and error are optional',
  'x-not-found': 'a list of values',
  'x-echo': 'a JSON Pointer such as /offset, or false',
  'x-fault': `{ kind, name }; name is optional, and kind is one of ${faultKinds.join(', ')}`,
  'x-error-fields': '{ type, message }, each a JSON Pointer such as /error/message',
  'x-rate-limit': '{ limit, window, example, headers: { limit, remaining, retryAfter } }; the last two are optional',
};

function malformed(holder: Extensible, names: Name[], path: (name: Name) => string[]): ExtensionFlaw[] {
  return names
    .filter((name) => holder[name] !== undefined && !wellFormed[name](holder[name]))
    .map((name) => ({
      path: path(name),
      message: `"${name}" is not in the form that the sandbox reads, and is ignored.`,
      remedy: `Write it as ${forms[name]}.`,
    }));
}

/** The sandbox's extensions that are malformed, or that name something which does not exist. */
export function reviewExtensions(document: OpenApiDocument): ExtensionFlaw[] {
  return [
    ...malformed(document, ['x-rate-limit', 'x-error-fields'], (name) => [name]),
    ...listOperations(document).flatMap((entry) => reviewOperation(document, entry)),
  ];
}

function reviewOperation(document: OpenApiDocument, { operation, parameters, at }: OperationEntry): ExtensionFlaw[] {
  const responses = entriesOf(operation.responses)
    .filter(([status]) => /^[45]/.test(status))
    .map(([, listed]) => resolveRef<Response>(document, listed));
  const examples = responses.flatMap(({ content }) => entriesOf(content).flatMap(([, one]) => entriesOf(one.examples)));
  const marked = [...responses, ...examples.map(([, listed]) => resolveRef<Example>(document, listed))];
  const unknown = declared.rules(operation).flatMap(({ anyOf, when, error }, index) => {
    const check = (what: string, names: (string | undefined)[], known: string[]): ExtensionFlaw[] =>
      names
        .filter((name) => name !== undefined && !known.includes(name))
        .map((name) => ({
          path: [...at, 'x-parameter-rules', String(index)],
          message: `This rule names "${name}", but the operation has no such ${what}.`,
          remedy: known.length > 0 ? `Use one of ${known.join(', ')}.` : `Add the ${what}, or remove its name.`,
        }));
    const parameterNames = parameters.map(({ name }) => name);
    const exampleNames = examples.map(([name]) => name);
    return [...check('parameter', [...anyOf, when], parameterNames), ...check('error example', [error], exampleNames)];
  });
  return [
    ...malformed(operation, ['x-parameter-rules'], (name) => [...at, name]),
    ...parameters.flatMap((one) => malformed(one, ['x-echo', 'x-not-found'], () => [...at, 'parameters'])),
    ...marked.flatMap((one) => malformed(one, ['x-fault'], () => [...at, 'responses'])),
    ...unknown,
  ];
}
