import type { Config } from '../../config/schema.ts';
import { maySee, pageMarks } from '../../gate/marks.ts';
import { joinRoute } from '../../urls.ts';
import type { Edition } from '../editions.ts';

/** The navbar's link to the blog, once it has a post to list. */
export function blogItem({ sources: { standalone, guides, viewer } }: Edition): NonNullable<Config['navbar']['items']> {
  const { posts = [], settings } = standalone.blog ?? {};
  const isListed = posts.some(({ file }) => {
    const frontMatter = guides.get(file)?.outline.frontMatter;
    return frontMatter && !frontMatter.unlisted && maySee(viewer, pageMarks(frontMatter));
  });
  return settings && isListed ? [{ to: joinRoute(settings.routeBasePath), label: settings.blogTitle ?? 'Blog' }] : [];
}
