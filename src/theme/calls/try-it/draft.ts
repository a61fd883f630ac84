// What the reader has typed, and the values that it stands for.
import { stringifyJson, textOfValue } from '../../../shared/openapi.ts';
import type { Call, CallValues, Field } from '../../../shared/request/call.ts';
import { isJsonText, parseJson } from '../../../shared/request/json.ts';

/** A field's texts (one, unless it is a list) or its files. Undefined until the reader changes it. */
export type Entry = string[] | File[] | undefined;

export interface Draft {
  parameters: Entry[];
  security: number;
  /** The index of the chosen media type. */
  body: number;
  /** By media type, so that a look at another loses nothing. */
  bodies: { example: number; text: string; fields: Entry[] }[];
}

export function firstDraft(call: Call): Draft {
  const bodies = call.bodies.map((body) => ({ example: 0, text: body.examples[0]?.text ?? '', fields: [] }));
  return { parameters: [], security: 0, body: 0, bodies };
}

export function replaced<Item>(list: Item[], index: number, item: Item): Item[] {
  return Object.assign([...list], { [index]: item });
}

export function textsOf(field: Field, entry: Entry): string[] {
  if (entry) return entry.map(String);
  const { value, input } = field;
  if (value === undefined || value === null) return [];
  if (input === 'json') return [stringifyJson(value, 2)];
  return input === 'list' && Array.isArray(value) ? value.map(textOfValue) : [textOfValue(value)];
}

function fieldValue(field: Field, entry: Entry): unknown {
  if (!entry) return field.value;
  const given = entry.filter((item) => item !== '');
  const [first] = given;
  if (first === undefined) return undefined;
  if (field.input === 'list' || field.input === 'files') return given;
  if (typeof first !== 'string') return first;
  if (field.input === 'json') return isJsonText(first) ? parseJson(first) : undefined;
  return field.contentType && field.type !== 'string' && isJsonText(first) ? parseJson(first) : first;
}

export function valuesOf(call: Call, draft: Draft, server: string): CallValues {
  const typed = draft.bodies[draft.body];
  const fields = call.bodies[draft.body]?.fields.map((field, index) => fieldValue(field, typed?.fields[index])) ?? [];
  return {
    server,
    parameters: call.parameters.map((parameter, index) => fieldValue(parameter, draft.parameters[index])),
    security: draft.security,
    body: typed && { index: draft.body, text: typed.text, fields },
  };
}
