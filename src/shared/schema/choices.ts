import { perObject } from '../memo.ts';
import { annotation, listedValues, type MergedSchema, realMembers } from './merge.ts';
import type { SchemaModel } from './model.ts';
import type { Schema } from './schema.ts';
import { getKey, identityOf, textOfValue, type Value } from './values.ts';

export interface Choice {
  value: Value;
  description?: string;
  deprecated?: boolean;
}

/** Whether a union is one list of values: constants, which is how 3.1 describes each, and one enum at most. */
export function isEnumeration(model: SchemaModel, members: Schema[]): boolean {
  const lists = members.map((member) => listedValues(model, member));
  if (!lists.every((list) => list !== undefined) || realMembers(model, members).length === 1) return false;
  return lists.filter((list) => list.length > 1).length < 2;
}

function choicesIn(model: SchemaModel, member: Schema): Choice[] {
  const schema = member.$ref === undefined ? member : { ...model.at(member.$ref).schema, ...member };
  const values = listedValues(model, member) ?? [];
  const text = values.length === 1 ? [schema.title, schema.description].filter(Boolean).join(': ') : '';
  return values.map((value) => ({
    value,
    description: getKey(schema['x-enumDescriptions'], textOfValue(value)) ?? (text || undefined),
    deprecated: schema.deprecated,
  }));
}

/** The values that every part allows, or undefined when no part lists any. */
export function choicesOf(merged: MergedSchema): Choice[] | undefined {
  return allowedBy(merged) ?? undefined;
}

const allowedBy = perObject((merged: MergedSchema): Choice[] | null => {
  const { model } = merged;
  const lists: Choice[][] = [];
  for (const { schema } of merged.parts) {
    if (schema.enum) lists.push(schema.enum.map((value) => ({ value })));
    if (schema.const !== undefined) lists.push([{ value: schema.const }]);
    for (const members of [schema.oneOf, schema.anyOf]) {
      if (members?.length && isEnumeration(model, members)) lists.push(members.flatMap((one) => choicesIn(model, one)));
    }
  }
  if (lists.length === 0) return null;
  const byValue = (list: Choice[]): Map<unknown, Choice> => new Map(list.map((one) => [identityOf(one.value), one]));
  const allowed = lists.reduce((kept, list) => {
    const others = byValue(list);
    return kept.flatMap((choice) => {
      const same = others.get(identityOf(choice.value));
      return same ? [same.description || same.deprecated ? same : choice] : [];
    });
  });
  const descriptions = annotation(merged, 'x-enumDescriptions');
  return Array.from(byValue(allowed).values(), (choice) => ({
    ...choice,
    description: getKey(descriptions, textOfValue(choice.value)) ?? choice.description,
  }));
});
