import type { RootContent } from 'mdast';
import type { Json } from '../../../theme/model/prose.ts';
import { addMark, type LinkMark } from '../marks.ts';
import { locate } from '../source.ts';
import type { Use } from './components.ts';
import { type Props, readProps, textProp } from './props.ts';

/** A component that stands for an image, or for one in each colour mode. The twin shows the first. */
export function images({ source, tag, span, inline }: Use, urlsOf: (props: Props) => string[]): RootContent[] {
  const props = readProps(source, tag);
  const alt = textProp(props.alt ?? props.title) ?? '';
  const hProperties = {
    width: textProp(props.width),
    height: textProp(props.height),
    class: textProp(props.className),
  };
  const children = urlsOf(props).map((url, index) => {
    const link: LinkMark = { type: 'link', at: locate(source, tag.start) };
    if (index === 0) source.cuts.push({ ...span, link, around: [`![${alt.replace(/[[\]\\]/g, '\\$&')}](`, ')'] });
    return { type: 'image' as const, url, alt, data: { mark: addMark(source.page, link), hProperties } };
  });
  return inline ? children : [{ type: 'paragraph', children }];
}

/** The theme shows an image in one mode only if its URL ends as GitHub's do. */
export function themedUrls({ sources }: Props): string[] {
  const { light, dark } = (sources ?? {}) as Record<string, Json | undefined>;
  return light && dark ? [`${light}#gh-light-mode-only`, `${dark}#gh-dark-mode-only`] : [String(light ?? dark ?? '')];
}
