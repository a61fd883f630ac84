import { getKey, isNull, type Schema, stringifyJson, textOfValue, type Value } from '../../../shared/openapi.ts';
import { annotation, type Shape, soleMember } from './shape.ts';

export interface Choice {
  value: Value;
  description?: string;
}

function constantOf(schema: Schema): Value | undefined {
  if (schema.const !== undefined) return schema.const;
  if (isNull(schema)) return null;
  return schema.enum?.length === 1 ? schema.enum[0] : undefined;
}

/** Whether a union is a list of constants, which is how 3.1 describes the values of an enum. */
export function isEnumeration(members: Schema[]): boolean {
  return !soleMember(members) && members.every((member) => constantOf(member) !== undefined);
}

function listsOf(schema: Schema): Choice[][] {
  const lists: Choice[][] = [];
  if (schema.enum) lists.push(schema.enum.map((value) => ({ value })));
  if (schema.const !== undefined) lists.push([{ value: schema.const }]);
  for (const members of [schema.oneOf, schema.anyOf]) {
    if (!members?.length || !isEnumeration(members)) continue;
    lists.push(
      members.map((member) => ({
        value: constantOf(member) as Value,
        description: [member.title, member.description].filter(Boolean).join(': ') || undefined,
      })),
    );
  }
  return lists;
}

/** The values that every part allows, or undefined when no part lists any. */
export function choicesOf(shape: Shape): Choice[] | undefined {
  const lists = shape.parts.flatMap((part) => listsOf(part.schema));
  if (lists.length === 0) return undefined;
  const allowed = lists.reduce((kept, list) => {
    const byValue = new Map(list.map((choice) => [stringifyJson(choice.value), choice]));
    return kept.flatMap((choice) => {
      const same = byValue.get(stringifyJson(choice.value));
      return same ? [same.description ? same : choice] : [];
    });
  });
  const descriptions = annotation(shape, 'x-enumDescriptions');
  if (!descriptions) return allowed;
  return allowed.map(({ value, description }) => ({
    value,
    description: getKey(descriptions, textOfValue(value)) ?? description,
  }));
}
