import { apiStrings } from './api.ts';
import { callsStrings } from './calls.ts';
import { datasetsStrings } from './datasets.ts';
import { searchStrings } from './search.ts';
import { siteStrings } from './site.ts';

const areas = [siteStrings, apiStrings, callsStrings, searchStrings, datasetsStrings] as const;

type KeysOf<Area> = Area extends { en: infer Text } ? keyof Text : never;

export type StringKey = KeysOf<(typeof areas)[number]>;

export type Strings = Record<StringKey, string>;

/** The strings whose keys start with `Prefix`: what an island gets as a prop. */
export type StringsOf<Prefix extends string> = Pick<Strings, Extract<StringKey, `${Prefix}${string}`>>;

export function themeStrings(locale: string): Strings {
  const language = locale.toLowerCase().split('-')[0];
  return Object.assign({}, ...areas.map((area) => area[language === 'ja' || language === 'ko' ? language : 'en']));
}

export function pickStrings<Prefix extends string>(strings: Strings, prefix: Prefix): StringsOf<Prefix> {
  return Object.fromEntries(Object.entries(strings).filter(([key]) => key.startsWith(prefix))) as StringsOf<Prefix>;
}
