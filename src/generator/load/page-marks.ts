import type { PageMarks } from '../gate/contents.ts';
import { readFrontMatter } from '../markdown/front-matter/read.ts';

/** For a Markdown file that is no page, whose front matter is otherwise not checked. A slip in a key counts. */
export const marksOfPage: PageMarks = (file, text, viewer) => {
  const { frontMatter, diagnostics } = readFrontMatter(file, text, {}, viewer);
  const hasSlip = (key: RegExp): boolean => diagnostics.some(({ message, remedy }) => key.test(message + remedy));
  return {
    draft: frontMatter.draft === true || hasSlip(/\bdraft\b/),
    audiences: hasSlip(/\baudience\b/) ? [] : frontMatter.audience,
  };
};
