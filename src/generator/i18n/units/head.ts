import { isMap, isScalar, parseDocument } from 'yaml';
import { readFrontMatter } from '../../markdown/front-matter/read.ts';
import { splitFrontMatter } from '../../markdown/front-matter/split.ts';
import { quoteVariables } from '../../markdown/front-matter/yaml.ts';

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
  if (changes.length === 0) return head;
  const block = splitFrontMatter(head);
  const yaml = block && quoteVariables(block.yaml);
  const document = parseDocument(yaml?.trim() ? yaml : '{}', { schema: 'failsafe', customTags: ['null'] });
  if (isMap(document.contents) && !yaml?.trim()) document.contents.flow = false;
  for (const [key, value] of changes) {
    const old = document.get(key, true);
    if (value === undefined) document.delete(key);
    else if (key === 'keywords') document.set(key, document.createNode(value.split(/\s*[,、，]\s*/), { flow: true }));
    else document.set(key, Object.assign(document.createNode(value), { comment: isScalar(old) ? old.comment : null }));
  }
  const written = `\n${document.toString({ lineWidth: 0 }).trim()}`;
  return block
    ? head.slice(0, block.start) + written + head.slice(block.start + block.yaml.length)
    : `---${written}\n---\n\n`;
}
