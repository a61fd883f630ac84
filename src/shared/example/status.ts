import { fieldAt, type MergedSchema } from '../schema/index.ts';
import { entriesOf, isObject, objectFrom, textOfValue, type Value } from '../schema/values.ts';
import { fits } from './stated.ts';

/** Error responses often share one schema. Where its example has a field for the status, it gets the response's own. */
export function withStatus(merged: MergedSchema, value: Value, status: string, depth = 0): Value {
  if (!/^[45](\d\d|XX)$/i.test(status) || depth > 2) return value;
  if (Array.isArray(value)) return value.map((item) => withStatus(merged, item, status, depth));
  if (!isObject(value)) return value;
  const code = status.replace(/XX/i, '00');
  const entries = entriesOf(value).map(([name, member]): [string, Value] => {
    const schema = fieldAt({ schema: merged, datasets: [] }, name)?.schema;
    if (!schema) return [name, member];
    const named = /^(http_?)?status(_?code)?$/i.test(name) && member === 0;
    const holdsStatus = /status|^(error_?)?code$/i.test(name) && /^[1-5]\d\d$/.test(textOfValue(member));
    const own = typeof member === 'string' ? code : Number(code);
    return [
      name,
      (named || holdsStatus) && fits(schema, schema.source, own) ? own : withStatus(schema, member, status, depth + 1),
    ];
  });
  return objectFrom(entries);
}
