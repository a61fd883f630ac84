import type { ParameterRule } from '../openapi/extensions.ts';
import { formOf, type OpenApiDocument, type Parameter, textOfValue } from '../openapi.ts';
import { annotation } from '../schema/index.ts';
import { declared } from './declared.ts';
import type { Sent } from './decode.ts';
import type { Fault } from './exchange.ts';
import { misfitOf } from './misfit.ts';

/** A parameter of an operation, with what the request gave for it. */
export interface Argument {
  parameter: Parameter;
  sent: Sent | undefined;
}

const isBlank = (sent: Sent | undefined): boolean => !sent?.text.trim();

export function ruleFaults(rules: ParameterRule[], given: Argument[]): Fault[] {
  const has = (name: string): boolean => given.some(({ parameter, sent }) => parameter.name === name && !isBlank(sent));
  return rules
    .filter(({ when, anyOf }) => (when === undefined || has(when)) && !anyOf.some(has))
    .map(({ when, anyOf, error }) => ({
      kind: 'missing-parameter',
      name: anyOf[0],
      message: `${anyOf.join(' or ')} is required${when === undefined ? '' : ` with ${when}`}.`,
      example: error,
    }));
}

export function valueFaults(document: OpenApiDocument, given: Argument[]): Fault[] {
  return given.flatMap(({ parameter, sent }): Fault[] => {
    const { name, schema = {}, in: place } = parameter;
    // OpenAPI says to ignore parameters for these headers.
    if (place === 'header' && /^(accept|content-type|authorization)$/i.test(name)) return [];
    if (!sent && (place === 'path' || !parameter.required)) return [];
    if (sent?.text === '' && parameter.allowEmptyValue) return [];
    const needsText = parameter.required || annotation(formOf(document, schema), 'minLength');
    if (!sent || (isBlank(sent) && needsText && place !== 'path')) {
      return [{ kind: 'missing-parameter', name, message: 'A value is required.' }];
    }
    const misfits = sent.readings.map((reading) => misfitOf(document, schema, reading));
    const misfit = misfits.every(Boolean) ? misfits[0] : undefined;
    // A path with a value that is not valid names nothing.
    if (misfit) return [{ kind: place === 'path' ? 'not-found' : 'invalid-parameter', name, message: misfit.message }];
    const unknown = declared.notFound(parameter).some((value) => textOfValue(value) === sent.text);
    return unknown ? [{ kind: 'not-found', name, message: 'Nothing has this value.' }] : [];
  });
}
