import { type Example, pathOfPointer, resolveRef, valueAt } from '../../../shared/openapi.ts';
import type { ArticleView } from '../../../theme/model.ts';
import type { Embed } from '../../markdown/document.ts';
import { redocSlug, uniqueIn } from '../anchors.ts';
import type { ApiSpec } from '../spec.ts';
import { describe, descriptionFrom, parse, parsedText } from './description.ts';
import { examplesIn } from './examples.ts';
import { schemesOf } from './security.ts';
import { homeTreeOf, type TreeOptions } from './tree.ts';
import type { Model } from './types.ts';

type Embeds = Model<ArticleView>['embeds'];

export interface Article {
  model: Model<ArticleView>;
  /** Those of the highest level. */
  sections: { id: string; title: string }[];
}

function embedOf(spec: ApiSpec, { name, attributes }: Embed, id: string, schemes: boolean): Embeds[0] {
  const { schemaRef: pointer, exampleRef } = attributes;
  if (name === 'SecurityDefinitions' || !pointer || valueAt(spec.document, pathOfPointer(pointer)) === undefined) {
    return { type: 'security', schemes: schemes ? schemesOf(spec) : [] };
  }
  const isOn = (key: string, initial: boolean): boolean => (key in attributes ? attributes[key] !== 'false' : initial);
  const hide: TreeOptions['hide'] = [];
  if (!isOn('showReadOnly', true)) hide.push('readOnly');
  if (!isOn('showWriteOnly', false)) hide.push('writeOnly');
  const examples = exampleRef
    ? { [pathOfPointer(exampleRef).at(-1) ?? '']: resolveRef<Example>(spec.document, { $ref: exampleRef }) }
    : undefined;
  const content = { 'application/json': { schema: { $ref: pointer }, examples } };
  return {
    type: 'schema',
    id,
    tree: { prefix: `${id}/`, root: homeTreeOf(spec, spec.definitions.at(pointer), { hide, budget: 80 }) },
    examples: isOn('showExample', true)
      ? examplesIn(spec, content, hide.includes('readOnly') ? 'request' : 'response')
      : [],
    definitions: [],
  };
}

function embedsOf(spec: ApiSpec, embeds: Embed[], prefix: string, schemes: boolean): Embeds {
  const first = embeds.find((embed) => embed.name === 'SecurityDefinitions');
  return embeds.map((embed, index) => embedOf(spec, embed, `${prefix}embed:${index + 1}`, schemes && embed === first));
}

/** An operation's description. Its headings have no ids. */
export function plainArticle(spec: ApiSpec, text: string, prefix: string): Model<ArticleView> {
  const embeds = text.includes('<') ? parsedText(spec, text).embeds : [];
  return { text: describe(spec, text), embeds: embedsOf(spec, embeds, prefix, false) };
}

/**
 * The description of the spec or of a tag, whose headings have Redoc's fragments under `base`. A translation's take
 * those of `original`, by position. The highest of them go one level below `level`.
 */
export function articleOf(spec: ApiSpec, text: string, original: string, base: string, level: number): Article {
  const taken = new Set(base === 'section' ? schemesOf(spec).map((scheme) => scheme.id) : []);
  let parent = base;
  const idOf = (title: string, depth: number): string => {
    const id = uniqueIn(taken, `${depth === 1 ? base : parent}/${redocSlug(title)}`);
    if (depth === 1) parent = id;
    return id;
  };
  const ids = text === original ? [] : parse(spec, original, idOf).headings.map((heading) => heading.id);
  const headings: { id: string; title: string; depth: number }[] = [];
  const parsed = parse(spec, text, (title, depth) => {
    const id = ids[headings.length] ?? idOf(title, depth);
    headings.push({ id, title, depth });
    return id;
  });
  const top = headings.reduce((least, { depth }) => Math.min(least, depth), 6);
  const outline = { levels: Math.max(level + 1 - top, 0), headingIds: headings.map(({ id }) => id) };
  return {
    model: {
      text: { ...descriptionFrom(spec, text, parsed), ...outline },
      embeds: embedsOf(spec, parsed.embeds, `${base}/`, base === 'section'),
    },
    sections: headings.filter(({ depth }) => depth === top),
  };
}
