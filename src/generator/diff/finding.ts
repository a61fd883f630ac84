import type { Difference, Level, Subject } from '../../shared/changes.ts';
import { sunsetOf } from '../../shared/openapi/sunset.ts';
import type { Direction } from '../../shared/schema/index.ts';

/** An object of a document, or one of its keys. */
export type Spot = [node: object | undefined, key?: string];

/** A difference with its level, before it is known what it reaches. */
export interface Finding extends Difference {
  level: Level;
  /** Where it is written in the new spec. Something that is gone has the place of what held it. */
  at?: Spot;
  /** Where it was written in the old one. */
  was?: Spot;
  /** Whether it is something that only the old spec has. */
  gone?: boolean;
}

/** With no `datasets`, a finding takes those of its operation. */
export type Report = (finding: Finding, subject: Subject, datasets: string[]) => void;

/**
 * A `request` is whatever the client writes, and a `response` whatever it reads, so a webhook's body is a response.
 * Allowing less breaks the writer. Allowing more may surprise the reader.
 */
export function levelOf(direction: Direction, effect: { narrows?: boolean; widens?: boolean }): Level {
  if (direction === 'request') return effect.narrows ? 'breaking' : 'safe';
  return effect.widens ? 'caution' : 'safe';
}

/** A field, a parameter, a header or a body: something that may be absent, optional or required. */
export interface Presence {
  required?: boolean;
}

export function comparePresence(
  old: Presence | undefined,
  now: Presence | undefined,
  direction: Direction,
): Finding | undefined {
  const reads = direction === 'response';
  if (!old && !now) return undefined;
  if (!now) return { kind: 'removed', level: reads && old?.required ? 'breaking' : 'caution', gone: true };
  if (!old)
    return now.required && !reads ? { kind: 'addedRequired', level: 'breaking' } : { kind: 'added', level: 'safe' };
  if (!old.required === !now.required) return undefined;
  return { kind: now.required ? 'required' : 'optional', level: reads === !now.required ? 'breaking' : 'safe' };
}

export interface Lifetime {
  deprecated?: boolean;
  'x-sunset'?: unknown;
}

export function compareLifetime(old: Lifetime, now: Lifetime): Finding[] {
  const [before, after] = [sunsetOf(old['x-sunset']), sunsetOf(now['x-sunset'])];
  if (after && after !== before)
    return [{ kind: 'sunset', to: [after], level: before && after < before ? 'caution' : 'safe' }];
  if (!old.deprecated === !now.deprecated) return [];
  return [{ kind: now.deprecated ? 'deprecated' : 'undeprecated', level: 'safe' }];
}

/** Removing something before its `x-sunset` breaks a promise, however optional it was. */
export function withSunset(finding: Finding, old: Lifetime | undefined, today: string): Finding {
  const sunset = finding.kind === 'removed' ? sunsetOf(old?.['x-sunset']) : undefined;
  return sunset && sunset > today ? { ...finding, level: 'breaking', sunset } : finding;
}

/** A keyword that was added, removed or given other values. */
export function compareRule(keyword: string, from: string[], to: string[], level: Level): Finding[] {
  if (from.length === to.length && from.every((value) => to.includes(value))) return [];
  if (from.length === 0) return [{ kind: 'ruleAdded', keyword, to, level }];
  return [
    to.length === 0 ? { kind: 'ruleRemoved', keyword, from, level } : { kind: 'ruleChanged', keyword, from, to, level },
  ];
}

export const listOf = (value: unknown): string[] => (value === undefined ? [] : [`${value}`]);

export const without = <T>(list: T[], others: T[]): T[] => {
  const known = new Set(others);
  return list.filter((one) => !known.has(one));
};
