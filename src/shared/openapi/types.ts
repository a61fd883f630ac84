import type { Schema } from './document.ts';

/** Whether a schema allows null and nothing else. */
export function isNull(schema: Schema): boolean {
  if (schema.type !== undefined) return String(schema.type) === 'null';
  return schema.const === null || (schema.enum?.length === 1 && schema.enum[0] === null);
}

/** The types that two schemas both allow. A contradiction is a slip, and the more specific is what its author meant. */
export function commonTypes(base: string[], specific: string[]): string[] {
  const fits = (type: string, list: string[]): boolean =>
    list.includes(type) || (type === 'integer' && list.includes('number'));
  const both = [...new Set([...base, ...specific])].filter((type) => fits(type, base) && fits(type, specific));
  return both.length > 0 ? both : specific;
}
