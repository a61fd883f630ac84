import type { ReactElement } from 'react';
import { escapeAttribute } from '../../shared/escape.ts';
import type { HeadTag, SiteView } from '../model.ts';
import { useSite } from '../rendering/context.tsx';
import { Html } from '../rendering/html.tsx';

const nameOf = ({ name, attributes }: HeadTag): string | undefined =>
  name === 'meta' ? (attributes.name ?? attributes.property) : undefined;

/** Whether the config has a meta tag of this name, which takes the place of the theme's default. */
export const hasMeta = ({ headTags }: SiteView, name: string): boolean => headTags.some((tag) => nameOf(tag) === name);

/** React would move these tags, rename their attributes and drop `onload`. */
function htmlOf({ name, attributes, content = '' }: HeadTag): string {
  const quoted = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`);
  const inner = name === 'noscript' ? content : content.replace(/<(?=\/(?:script|style))/gi, '<\\');
  return `<${name}${quoted.join('')}>${name === 'meta' || name === 'link' ? '' : `${inner}</${name}>`}`;
}

/** The config's tags, but for the meta tags named in `taken`, which the page has given itself. */
export function HeadTags({ taken }: { taken: unknown[] }): ReactElement | null {
  const tags = useSite().headTags.filter((tag) => !nameOf(tag) || !taken.includes(nameOf(tag)));
  return tags.length > 0 ? <Html html={tags.map(htmlOf).join('')} /> : null;
}
