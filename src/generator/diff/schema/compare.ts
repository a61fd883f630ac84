// Compares two schemas one level deep. `walk.ts` follows the edges.
import { lazy } from '../../../shared/memo.ts';
import { type Schema, stringifyJson, type Value } from '../../../shared/openapi.ts';
import {
  allowsNull,
  allowsType,
  type Direction,
  type MergedSchema,
  type Misfit,
  requiredOf,
  showValue,
  typesOf,
  unionsOf,
} from '../../../shared/schema/index.ts';
import { compareLifetime, type Finding } from '../finding.ts';
import { everyType, familyOf, fits, formsOf, isSelected, matchForms, nameOf, sourceOf, typesIn } from './forms.ts';
import { compareConditions, compareMembers, lifetimeOf } from './members.ts';
import { type Both, type Comparison, holderOf, type PairContext, type SchemaFinding } from './pair.ts';
import { compareMeaning, compareRules } from './rules.ts';
import { refusedValues } from './witness.ts';

export interface Pair extends Comparison {
  /** A value that is no longer valid, where keywords act on each other so that comparing each may miss it. */
  refusal?(): SchemaFinding | undefined;
}

/** 2 if null is valid. 1 if the type has it and a list of values forgets it, as is common in OpenAPI 3.0. */
function nullRank(merged: MergedSchema, direction: Direction): number {
  const forms = formsOf(merged);
  const stated = allowsNull(merged) || forms.some(allowsNull);
  const open = direction === 'request' || forms.some((form) => typesOf(form).length === 0);
  return (stated || open) && fits(merged, null) ? 2 : Number(stated);
}

function compareTypes(both: Both<MergedSchema>, direction: Direction): Finding[] {
  const [from, to] = both.map((merged) => {
    const types = [...new Set(formsOf(merged).flatMap((form) => typesIn(form, direction)))];
    return types.filter((type) => type !== 'integer' || !types.includes('number'));
  }) as Both<string[]>;
  const [was = 0, is = 0] = both.map((merged) => nullRank(merged, direction));
  const [lost, gained] = [from.some((type) => !allowsType(to, type)), to.some((type) => !allowsType(from, type))];
  const [narrows, widens] = [lost || is < was, gained || (was === 0 && is > 0)];
  const level = (direction === 'request' ? narrows : widens) ? 'breaking' : 'safe';
  if (!lost && !gained) return narrows || widens ? [{ kind: widens ? 'nullable' : 'notNullable', level }] : [];
  const label = (types: string[], rank: number): string[] => [
    everyType.every((type) => types.includes(type))
      ? 'any'
      : [...types, ...(rank ? ['null'] : [])].join(' | ') || 'never',
  ];
  return [{ kind: 'type', from: label(from, was), to: label(to, is), level }];
}

const keywordsOf = ({ kind, keyword }: Finding): string[] => {
  if (keyword) return [keyword];
  if (kind.startsWith('variant')) return ['oneOf', 'anyOf', 'discriminator'];
  if (/^(values|(un)?limited)/.test(kind)) return ['enum', 'const', 'oneOf', 'anyOf'];
  return /deprecated|sunset/.test(kind) ? ['deprecated', 'x-sunset'] : ['type', 'anyOf', 'oneOf', 'enum'];
};

/** Whether a refused value shows this very finding. */
function shows(finding: SchemaFinding, value: Value, { path, keyword, missing }: Misfit): boolean {
  const { kind, name } = finding;
  if (name !== undefined) return kind === 'removed' ? path[0] === name : path.length === 0 && missing === name;
  if (kind === 'closed') return keyword === 'false' && path.length === 1;
  if (kind === 'valuesRemoved')
    return finding.from?.some((text) => text === value || text === showValue(value)) === true;
  if (kind === 'notNullable') return value === null;
  return path.length === 0 && (kind === 'unlimited' || keywordsOf(finding).includes(keyword));
}

const intricate =
  /^(oneOf|anyOf|not|if|contains|prefixItems|patternProp|unevaluated|propertyNames|dependent|m..Properties)/;

/** Whether its keywords act on each other. `additionalProperties` does so only beside fields that it cannot see. */
function isIntricate({ parts }: MergedSchema): boolean {
  const schemas = parts.map(({ schema }) => schema);
  const isBlind = (schema: Schema): boolean =>
    schema.additionalProperties !== undefined && schemas.some((other) => other !== schema && other.properties);
  return schemas.some((schema) => isBlind(schema) || Object.keys(schema).some((key) => intricate.test(key)));
}

export function compareSchemas(both: Both<MergedSchema>, context: PairContext): Pair {
  const { direction, documents, ownerOf } = context;
  const result: Comparison = { findings: [], edges: [] };
  const add = (findings: Finding[], [old, now]: Both<MergedSchema>): void => {
    for (const finding of findings) {
      const keys = keywordsOf(finding);
      const [was, at] = [holderOf(old, ...keys), holderOf(now, ...keys)];
      result.findings.push({
        ...finding,
        owner: ownerOf(was, at),
        was: [was],
        at: [at, keys.find((key) => at && key in at)],
      });
    }
  };
  add(compareTypes(both, direction), both);
  add(compareLifetime(lifetimeOf(both[0]), lifetimeOf(both[1])), both);
  add(compareMeaning(...both, direction), both);
  const refused = lazy(() => refusedValues(documents[0], direction, ...both));

  const compared = new Set<MergedSchema>();
  for (const type of everyType) {
    const [olds, news] = both.map((merged) =>
      formsOf(merged).filter((form) => typesIn(form, direction).some((one) => familyOf(one) === type)),
    ) as Both<MergedSchema[]>;
    if (olds.length === 0 || news.length === 0) continue;
    const pairs = matchForms(olds, news);
    for (const forms of pairs) {
      add(compareRules(...forms, type, direction), forms);
      compareMembers(forms, type, context, result);
      if (!compared.has(forms[0])) compareConditions(forms, context, result);
      compared.add(forms[0]);
    }
    for (const form of olds.filter((one) => !pairs.has(one))) {
      const isOwn = ({ value }: { value: Value }): boolean =>
        fits({ ...form, source: sourceOf(form) }, value, direction);
      const found = direction === 'request' ? refused().find(isOwn) : undefined;
      // Another variant may still take all that this one took.
      const level = direction === 'response' ? 'safe' : found || isSelected(form) ? 'breaking' : 'caution';
      add(
        [{ kind: 'variantRemoved', from: [nameOf(form)], level, example: found && stringifyJson(found.value) }],
        both,
      );
    }
    const promised = [...requiredOf(olds[0] as MergedSchema)].filter((name) =>
      olds.every((one) => requiredOf(one).has(name)),
    );
    const matched = new Set(pairs.values());
    for (const form of news.filter((one) => !matched.has(one))) {
      const keeps = promised.every((name) => requiredOf(form).has(name));
      add(
        [
          {
            kind: 'variantAdded',
            to: [nameOf(form)],
            level: direction === 'request' ? 'safe' : keeps ? 'caution' : 'breaking',
          },
        ],
        both,
      );
    }
  }
  if (both.some((merged) => formsOf(merged).some((form) => unionsOf(form)[0]))) {
    add([{ kind: 'undecided', keyword: 'oneOf', level: 'caution' }], both);
  }

  for (const finding of direction === 'request' ? result.findings : []) {
    if (
      finding.example ||
      (finding.level !== 'breaking' && finding.keyword !== 'pattern' && finding.kind !== 'unlimited')
    )
      continue;
    const found = refused().find(({ value, misfits }) => misfits.some((misfit) => shows(finding, value, misfit)));
    if (found) Object.assign(finding, { level: 'breaking', example: stringifyJson(found.value) });
  }
  if (direction !== 'request' || !both.flatMap(formsOf).some(isIntricate)) return result;
  const refusal = lazy((): SchemaFinding | undefined => {
    const [found] = refused();
    const [was, at] = both.map(({ parts: some }) => some.findLast(({ schema }) => !schema.$ref)?.schema);
    return (
      found && {
        kind: 'refuses',
        level: 'breaking',
        example: stringifyJson(found.value),
        owner: ownerOf(was, at),
        at: [at],
      }
    );
  });
  return { ...result, refusal };
}
