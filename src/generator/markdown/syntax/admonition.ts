import type { RootContent } from 'mdast';
import type { AdmonitionKind } from '../../../theme/model/prose.ts';
import { type Marked, marked } from '../marks.ts';
import type { Page } from '../source.ts';

export const admonitionKinds: string[] = [
  'note',
  'tip',
  'info',
  'warning',
  'danger',
  'caution',
  'important',
  'success',
  'secondary',
] satisfies AdmonitionKind[];

/** `title` is one in Markdown, which wins over the `title` attribute. */
export function admonition(
  page: Page,
  name: string,
  attributes: Record<string, string | undefined>,
  children: RootContent[],
  title?: RootContent[],
): Marked {
  const kind = (admonitionKinds.includes(name) ? name : 'info') as AdmonitionKind;
  const { id, class: className } = attributes;
  if (id) page.ids.add(id);
  const label = title ?? (attributes.title ? [{ type: 'text' as const, value: attributes.title }] : undefined);
  const content = label ? [marked(page, { type: 'title' }, label, true), ...children] : children;
  return marked(page, { type: 'admonition', kind, ...(id && { id }), ...(className && { className }) }, content, false);
}
