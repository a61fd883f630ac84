// <Link to="/prices">Prices</Link> is the same as [Prices](/prices).

import { element } from '../nodes.ts';
import { textProp } from '../props.ts';
import type { Handler } from './types.ts';

export const link: Handler = ({ props, at, children }) => {
  const content = children();
  const [only, second] = content;
  const text = !second && only?.type === 'element' && only.tagName === 'p' ? only.children : content;
  const properties = { href: textProp(props.to ?? props.href) ?? '', title: textProp(props.title) };
  return [{ ...element('a', properties, text), data: { at } }];
};
