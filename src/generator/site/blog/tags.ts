import kebabCase from 'lodash-es/kebabCase.js';
import { warning } from '../../diagnostics.ts';
import { type Entry, textIn } from '../../load/entries.ts';
import { suggest } from '../../nearest.ts';
import { withoutUrlSigns } from '../slugs.ts';
import { reportAsSet } from './report.ts';
import type { BlogContext, Tag } from './types.ts';

/** Gives the function that finds a post's tags. Posts share one object for each tag, which is known by its route. */
export function createTagger(context: BlogContext): (entries: Entry[]) => Tag[] {
  const { data, edition, settings, translate, diagnostics } = context;
  const known = data.tags.get(edition.locale) ?? new Map<string, Entry>();
  const byRoute = new Map<string, { tag: Tag; name: string }>();

  function tagOf(typed: Entry): Tag {
    const name = typed.key ?? textIn(typed.fields.label) ?? '';
    const found = known.get(name);
    const meant = found ? undefined : [...known.keys()].find((key) => key.toLowerCase() === name.toLowerCase());
    if (meant !== undefined) {
      const message = `The tag "${name}" is spelled "${meant}" in ${data.home}/tags.yml, so it gets nothing from there.`;
      diagnostics.push(warning('inline-tag', typed.at, message, `Write "${meant}".`));
    } else if (!found && known.size > 0) {
      const remedy = suggest(name, known.keys(), 'Add it there.');
      reportAsSet(context, 'onInlineTags', typed.at, `The tag "${name}" is not in ${data.home}/tags.yml.`, remedy);
    }
    const { fields, at } = found ?? typed;
    const slug = textIn(fields.permalink) ?? (kebabCase(name) || Buffer.from(name).toString('hex'));
    const route = context.routeOf(settings.tagsBasePath, withoutUrlSigns(slug));
    const first = byRoute.get(route);
    if (first && first.name.toLowerCase() !== name.toLowerCase()) {
      const message = `The tags "${name}" and "${first.name}" have the same URL, so they share a page.`;
      const remedy = `Spell them alike, or give one a "permalink" in ${data.home}/tags.yml.`;
      diagnostics.push(warning('merged-tags', typed.at, message, remedy));
    }
    if (first) return first.tag;
    const label = textIn(fields.label) ?? (found ? name.replace(/^./u, (letter) => letter.toUpperCase()) : name);
    const description = textIn(fields.description);
    const tag = { label: translate(label), description: description && translate(description), route, at };
    byRoute.set(route, { tag, name });
    return tag;
  }

  return (entries) => [...new Set(entries.map(tagOf))];
}
