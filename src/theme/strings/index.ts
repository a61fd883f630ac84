import { en, type StringKey, type Strings } from './en.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';

export type { StringKey, Strings };

/** The strings whose keys start with `Prefix`: what an island gets as a prop. */
export type StringsOf<Prefix extends string> = Pick<Strings, Extract<StringKey, `${Prefix}${string}`>>;

const languages: Record<string, Strings> = { en, ja, ko };

/** The built-in text for a locale's language, or English. */
export function themeStrings(locale: string): Strings {
  const [language = ''] = locale.toLowerCase().split('-');
  return languages[language] ?? en;
}

export function pickStrings<Prefix extends string>(strings: Strings, prefix: Prefix): StringsOf<Prefix> {
  return Object.fromEntries(Object.entries(strings).filter(([key]) => key.startsWith(prefix))) as StringsOf<Prefix>;
}
