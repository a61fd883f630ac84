import type { DraftTest } from '../gate/contents.ts';
import { readFrontMatter } from '../markdown/front-matter/read.ts';

/** For a Markdown file that is no page, whose front matter is otherwise not checked. A slip in the key counts. */
export const isDraft: DraftTest = (file, text) => {
  const { frontMatter, diagnostics } = readFrontMatter(file, text, {});
  return frontMatter.draft === true || diagnostics.some(({ message, remedy }) => /\bdraft\b/.test(message + remedy));
};
