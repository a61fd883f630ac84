import { methodOf } from '../../../shared/openapi.ts';
import type { SectionView } from '../../../theme/model.ts';
import type { Item } from '../contents.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { parsedText } from './description.ts';
import { overviewOf } from './overview.ts';
import { sectionOf } from './sections.ts';
import { shorten } from './titles.ts';
import type { Model } from './types.ts';

export interface PageModel {
  title: string;
  description?: string;
  sections: Model<SectionView>[];
}

/** The first sentences of a description, as plain text for a page's head. */
function openingOf(spec: ApiSpec, text: string | undefined): string | undefined {
  const paragraph = text?.split(/\n\s*\n/).find((block) => !/^\s*(#|<|$)|\n[=-]+\s*$/.test(block)) ?? '';
  return shorten(/[`*_[<&\\]/.test(paragraph) ? parsedText(spec, paragraph).text : paragraph, 200) || undefined;
}

function summaryOf(spec: ApiSpec, item: Item): string {
  if (item.type === 'operation') {
    const { operation, path } = item.entry;
    return openingOf(spec, operation.description) ?? `${methodOf(item.entry)} ${path}`;
  }
  const text = item.type === 'tag' ? item.text : item.definition.schema.description;
  return openingOf(spec, text) ?? `${spec.title}: ${item.title}`;
}

/** The pages of a reference, by their places below its route. The overview's is empty. */
export function listPages(spec: ApiSpec): string[] {
  const { layout, items } = spec.contents();
  return layout === 'single' ? [''] : ['', ...items.keys()];
}

/** One page. It is made from the document alone, and needs no other page. */
export const pageModel = cached((spec, page: string): PageModel => {
  const { layout, tags, items } = spec.contents();
  const item = items.get(page);
  if (item) return { title: item.title, description: summaryOf(spec, item), sections: [sectionOf(spec, item)] };
  // An operation or a schema with several tags is shown under the first, and listed under the others.
  const shown = (layout === 'single' ? tags : []).flatMap((tag) => [
    tag,
    ...[...tag.operations, ...tag.schemas].filter((each) => each.tags[0] === tag),
  ]);
  const { summary, description, title } = spec.document.info;
  return {
    title: spec.title,
    description: openingOf(spec, summary) ?? openingOf(spec, description) ?? title,
    sections: [overviewOf(spec), ...shown.map((each) => sectionOf(spec, each))],
  };
});
