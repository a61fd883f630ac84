import { type Example, pathOfPointer, resolveRef, valueAt } from '../../../shared/openapi.ts';
import type { ArticleView, Heading } from '../../../theme/model.ts';
import type { Embed } from '../../markdown/document.ts';
import { redocSlug, uniqueIn } from '../anchors.ts';
import type { ApiSpec } from '../spec.ts';
import { examplesIn, noExamples } from './examples.ts';
import type { Draft } from './later.ts';
import { parse, passageFrom, passageOf } from './passage.ts';
import { schemesOf } from './security.ts';
import { homeTreeOf, type TreeOptions } from './tree.ts';

export interface Article {
  view: Draft<ArticleView>;
  /** The ids that the text has itself. */
  anchors: string[];
  headings: (Heading & { text: string })[];
}

function embedOf(
  spec: ApiSpec,
  { name, attributes }: Embed,
  id: string,
  schemes: boolean,
): Article['view']['embeds'][0] {
  const { document, definitions } = spec;
  const pointer = attributes.schemaRef;
  if (name === 'SecurityDefinitions' || !pointer || valueAt(document, pathOfPointer(pointer)) === undefined) {
    return { type: 'security', schemes: schemes && name === 'SecurityDefinitions' ? schemesOf(spec) : [] };
  }
  const isOn = (key: string, initial: boolean): boolean => (key in attributes ? attributes[key] !== 'false' : initial);
  const hide: TreeOptions['hide'] = [];
  if (!isOn('showReadOnly', true)) hide.push('readOnly');
  if (!isOn('showWriteOnly', false)) hide.push('writeOnly');
  const chosen = attributes.exampleRef && resolveRef<Example>(document, { $ref: attributes.exampleRef });
  const media = {
    schema: { $ref: pointer },
    examples: chosen ? { [pathOfPointer(attributes.exampleRef ?? '').at(-1) ?? '']: chosen } : undefined,
  };
  const direction = hide.includes('readOnly') ? 'request' : 'response';
  return {
    type: 'schema',
    id,
    tree: { prefix: `${id}/`, root: homeTreeOf(spec, definitions.at(pointer), { hide, budget: 80 }) },
    examples: isOn('showExample', true) ? examplesIn(spec, { 'application/json': media }, direction) : noExamples,
    definitions: [],
  };
}

function embedsOf(spec: ApiSpec, embeds: Embed[], prefix: string, schemes: boolean): Article['view']['embeds'] {
  const first = embeds.find((embed) => embed.name === 'SecurityDefinitions');
  return embeds.map((embed, index) => embedOf(spec, embed, `${prefix}embed:${index + 1}`, schemes && embed === first));
}

/** An operation's description. Its headings have no ids. */
export function plainArticle(spec: ApiSpec, text: string, prefix: string): Draft<ArticleView> {
  const embeds = /definition/i.test(text) && text.includes('<') ? parse(spec, text).embeds : [];
  return { text: passageOf(spec, text), embeds: embedsOf(spec, embeds, prefix, false) };
}

/**
 * The description of the spec or of a tag, whose headings have Redoc's fragments under `base`. A translation's take
 * those of `original`, by position. `levels` is how far they move down.
 */
export function articleOf(spec: ApiSpec, text: string, original: string, base: string, levels: number): Article {
  const taken = new Set(base === 'section' ? schemesOf(spec).map((scheme) => scheme.id) : []);
  let parent = base;
  const idOf = (title: string, level: number): string => {
    const id = uniqueIn(taken, `${level === 1 ? base : parent}/${redocSlug(title)}`);
    if (level === 1) parent = id;
    return id;
  };
  const ids = text === original ? [] : parse(spec, original, idOf).headings.map((heading) => heading.id);
  const titles = new Map<string, string>();
  const parsed = parse(spec, text, (title, level) => {
    const id = ids[titles.size] ?? idOf(title, level);
    titles.set(id, title);
    return id;
  });
  const top = Math.min(6, ...parsed.headings.map((heading) => heading.level));
  const passage = passageFrom(spec, text, () => parsed, Math.max(levels + 1 - top, 0));
  return {
    view: { text: passage, embeds: embedsOf(spec, parsed.embeds, `${base}/`, base === 'section') },
    anchors: parsed.anchors,
    headings: parsed.headings.map((heading) => ({ ...heading, text: titles.get(heading.id) ?? '' })),
  };
}
