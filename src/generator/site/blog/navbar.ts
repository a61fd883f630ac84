import type { Config } from '../../config/schema.ts';
import { maySee, pageMarks } from '../../gate/marks.ts';
import { type PostSource, titleOf } from '../../load/blog.ts';
import { joinRoute } from '../../urls.ts';
import type { Edition } from '../editions.ts';

/** The navbar's link to each blog, once it has a post to list. */
export function blogItem({ sources: { standalone, guides, viewer } }: Edition): NonNullable<Config['navbar']['items']> {
  const isListed = ({ file }: PostSource): boolean => {
    const frontMatter = guides.get(file)?.outline.frontMatter;
    return Boolean(frontMatter && !frontMatter.unlisted && maySee(viewer, pageMarks(frontMatter)));
  };
  return standalone.blogs
    .filter(({ posts }) => posts.some(isListed))
    .map((blog) => ({ to: joinRoute(blog.settings.routeBasePath), label: titleOf(blog) ?? 'Blog' }));
}
