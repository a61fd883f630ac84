import { error, type Location, warning } from '../../diagnostics.ts';
import type { BlogContext } from './types.ts';

const codes = {
  onInlineTags: 'inline-tag',
  onInlineAuthors: 'inline-author',
  onUntruncatedBlogPosts: 'untruncated-post',
};

/** Reports what only the blog's settings make a fault. */
export function reportAsSet(
  { settings, diagnostics }: BlogContext,
  setting: keyof typeof codes,
  at: Location,
  message: string,
  remedy: string,
): void {
  const report = { throw: error, warn: warning, log: undefined, ignore: undefined }[settings[setting]];
  if (report) diagnostics.push(report(codes[setting], at, message, remedy));
}
