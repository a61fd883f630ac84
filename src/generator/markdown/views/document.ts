import type { Root } from 'hast';
import type { Document, Outline } from '../document.ts';
import { createHoles } from './holes.ts';
import { toProse } from './prose.ts';
import { summaryOf, toSections } from './sections.ts';
import { toTwin } from './twin.ts';

/** Every view of a guide, from its one finished tree: page, contents list, links, description, search text and twin. */
export function documentOf(
  tree: Root,
  file: string,
  { frontMatter, keyLines, samples, hidden }: Pick<Outline, 'frontMatter' | 'keyLines' | 'samples' | 'hidden'>,
): Document {
  const holes = createHoles({ file });
  const { nodes, excerptLength, title, hasH1, hasLanding, heroTitle, anchors, headings: all } = toProse(tree, holes);
  const headings = all.filter(({ level }) => level > 1);
  const sections = toSections(tree);
  const twin = toTwin(tree, holes);
  return {
    outline: {
      frontMatter,
      keyLines,
      heading: title?.text ?? heroTitle,
      summary: summaryOf(tree) || (sections.find((section) => section.title)?.title ?? ''),
      anchors,
      headingIds: headings.map(({ level, id }) => [level, id]),
      references: holes.references,
      embeds: holes.embeds,
      samples,
      hasLanding,
      hidden: hidden?.length ? hidden : undefined,
    },
    body: { titleNodes: title?.nodes, hasH1, nodes, excerptLength, headings, twin },
    sections,
    diagnostics: [],
  };
}
