// <ThemedImage sources={{ light, dark }} />, <Image img={require('./a.png')} /> and an imported SVG are plain images.

import type { ElementContent } from 'hast';
import { element } from '../nodes.ts';
import { type Props, textProp } from '../props.ts';
import type { Handler, Use } from './types.ts';

export function images({ props, at, inline }: Use, urls: string[]): ElementContent[] {
  const properties = {
    alt: textProp(props.alt ?? props.title) ?? '',
    width: textProp(props.width),
    height: textProp(props.height),
    className: textProp(props.className)?.split(' '),
  };
  const nodes = urls.map((src) => ({ ...element('img', { src, ...properties }, []), data: { at } }));
  return inline ? nodes : [element('p', {}, nodes)];
}

export const idealImage: Handler = (use) => images(use, [textProp(use.props.img) ?? '']);

/** The theme shows an image in one mode only if its URL ends as GitHub's do. */
export const themedImage: Handler = (use) => {
  const { light, dark } = (use.props.sources ?? {}) as Partial<Props>;
  const both = [`${light}#gh-light-mode-only`, `${dark}#gh-dark-mode-only`];
  return images(use, light && dark ? both : [String(light ?? dark ?? '')]);
};
