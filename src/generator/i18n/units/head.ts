import { readFrontMatter } from '../../markdown/front-matter/read.ts';
import { inlineYaml, withKey } from '../front-matter.ts';

const translatedKeys = ['title', 'description', 'sidebar_label', 'pagination_label', 'keywords'] as const;

/** The texts of a guide's front matter that are translated. Keywords are one text, with commas between. */
export function headTexts(text: string): Map<string, string> {
  const { frontMatter } = readFrontMatter('', text, {});
  const texts = translatedKeys.map((key): [string, string] => [key, [frontMatter[key] ?? []].flat().join(', ')]);
  return new Map(texts.filter(([, value]) => value !== ''));
}

/** Whom a guide is for, as its front matter would have it. */
export const audienceOf = (text: string): string | undefined =>
  readFrontMatter('', text, {}).frontMatter.audience?.join(', ');

/** Front matter with some keys set, or removed where the value is undefined. Its comments and other keys stay. */
export function withHeadTexts(head: string, values: Map<string, string | undefined>): string {
  const present = headTexts(head);
  const changes = [...values].filter(([key, value]) => key === 'audience' || present.get(key) !== value);
  return changes.reduce((text, [key, value]) => {
    const typed = key === 'keywords' ? value?.split(/\s*[,、，]\s*/) : value;
    return withKey(text, key, typed === undefined ? typed : inlineYaml(typed));
  }, head);
}
