import { remember } from '../../../shared/memo.ts';
import { identityOf, type Schema } from '../../../shared/openapi.ts';
import { keywords, type SchemaModel } from '../../../shared/schema/index.ts';

const prose = new Set(['title', 'description', 'example', 'examples', 'externalDocs']);

/** Whether two schemas are written alike, but for their prose. `refs` gains what they refer to. */
function isAlike(a: unknown, b: unknown, refs: string[]): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [old, now] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  // Its subtypes point at it, and not it at them.
  if (old.discriminator) return false;
  for (const key in now) if (!(key in old) && !prose.has(key)) return false;
  for (const key in old) {
    const [before, after] = [old[key], now[key]];
    if (key === '$ref') refs.push(`${before}`);
    if (before === after || prose.has(key)) continue;
    if (after === undefined) return false;
    const holds = keywords[key]?.holds;
    if (holds === 'schema' || holds === 'schemaOrFlag') {
      if (!isAlike(before, after, refs)) return false;
    } else if (typeof holds === 'object' && Object.values(holds).includes('schema')) {
      const [olds, news] = [before, after] as [Record<string, Schema>, Record<string, Schema>];
      const names = Object.keys(olds);
      if (names.length !== Object.keys(news).length) return false;
      if (!names.every((name) => Object.hasOwn(news, name) && isAlike(olds[name], news[name], refs))) return false;
    } else if (identityOf(before) !== identityOf(after)) return false;
  }
  return true;
}

/** A quick test that spares most schemas from being merged: they, and all that they lead to, are written alike. */
export function unchangedTest(old: SchemaModel, now: SchemaModel): (a: Schema, b: Schema) => boolean {
  const same = new Set<string>();
  const referrers = new Map<string, string[]>();
  for (const { pointer, name, schema } of old.components()) {
    const refs: string[] = [];
    if (isAlike(schema, now.component(name)?.schema, refs)) same.add(pointer);
    for (const ref of refs) remember(referrers, ref, (): string[] => []).push(pointer);
  }
  const changed = [...referrers.keys()].filter((pointer) => !same.has(pointer));
  // The list grows as it is read.
  for (const pointer of changed)
    for (const user of referrers.get(pointer) ?? []) if (same.delete(user)) changed.push(user);
  return (a, b) => {
    const refs: string[] = [];
    return isAlike(a, b, refs) && refs.every((ref) => same.has(ref));
  };
}
