import Slugger from 'github-slugger';
import { valueAt } from '../../../shared/openapi.ts';
import type { ArticleView, OperationView, OverviewView, SectionView } from '../../../theme/model.ts';
import type { OperationItem } from '../contents.ts';
import type { ApiSpec } from '../spec.ts';
import { parse } from './description.ts';
import type { Model } from './types.ts';

// A reference that keeps the addresses of docusaurus-openapi-docs also keeps the ids on that plugin's pages.

const partNames = ['request', 'responses', 'callbacks', 'callbacks-responses', 'body'];

/** The ids that a text's headings would have in a guide, where `taken` are in use. */
function slugsOf(spec: ApiSpec, text: string, taken: string[] = []): string[] {
  const slugger = new Slugger();
  for (const id of taken) slugger.slug(id);
  const slugs: string[] = [];
  parse(spec, text, (title) => {
    slugs.push(slugger.slug(title));
    return '';
  });
  return slugs;
}

/** Each heading also gets its slug as an id. A translation's take those of `original`, by position. */
function withAliases(spec: ApiSpec, article: Model<ArticleView>, original: string, pageId: string): Model<ArticleView> {
  const slugs = slugsOf(spec, original);
  const aliases = (article.text.headingIds ?? []).flatMap((id, index) => {
    const alias = slugs[index];
    return alias && alias !== pageId ? [{ id, alias }] : [];
  });
  return { ...article, aliases };
}

function overviewIds(spec: ApiSpec, overview: Model<OverviewView>): Model<OverviewView> {
  const { id, article: plain, security } = overview;
  const article = plain && withAliases(spec, plain, spec.original.info.description ?? plain.text.text, id);
  const isTaken = article?.aliases?.some(({ alias }) => alias === 'authentication');
  return { ...overview, article, security: security && { ...security, alias: isTaken ? undefined : 'authentication' } };
}

const mayHaveHeading = /#\s|^[\s>]*[=-]+\s*$/m;

/** The headings of an operation's description, which have no ids otherwise. */
function descriptionIds(spec: ApiSpec, article: Model<ArticleView>, { entry }: OperationItem): Model<ArticleView> {
  const { text, anchors } = article.text;
  if (text !== entry.operation.description || !mayHaveHeading.test(text)) return article;
  const original = valueAt(spec.original, [...entry.at, 'description']);
  const slugs = slugsOf(spec, typeof original === 'string' ? original : text, partNames);
  const headingIds = slugs.slice(0, slugsOf(spec, text).length);
  return { ...article, text: { ...article.text, headingIds, anchors: [...anchors, ...headingIds] } };
}

function operationIds(spec: ApiSpec, operation: Model<OperationView>, item: OperationItem): Model<OperationView> {
  // The plugin repeats this id for each callback, so a link leads to the first.
  const first = operation.callbacks.find(({ responses }) => responses.length > 0);
  return {
    ...operation,
    articles: operation.articles.map((article) => descriptionIds(spec, article, item)),
    partIds: {
      request: 'request',
      responses: operation.responses.length > 0 ? 'responses' : undefined,
      callbacks: operation.callbacks.length > 0 ? 'callbacks' : undefined,
    },
    callbacks: operation.callbacks.map((callback) =>
      callback === first ? { ...callback, partIds: { responses: 'callbacks-responses' } } : callback,
    ),
  };
}

/** The sections of one of the reference's own pages. An embed has none of these ids, which its guide may be using. */
export function withPluginIds(spec: ApiSpec, page: string, sections: Model<SectionView>[]): Model<SectionView>[] {
  const { layout, items } = spec.contents();
  if (spec.settings.urls !== 'docusaurus-openapi-docs' || layout === 'single') return sections;
  const item = items.get(page);
  return sections.map((section) => {
    if (section.type === 'overview') return overviewIds(spec, section);
    if (section.type === 'operation' && item?.type === 'operation') return operationIds(spec, section, item);
    if (section.type !== 'tag' || !section.article || item?.type !== 'tag') return section;
    const original = spec.original.tags?.find(({ name }) => name === item.name)?.description;
    return {
      ...section,
      article: withAliases(spec, section.article, original ?? section.article.text.text, section.id),
    };
  });
}
