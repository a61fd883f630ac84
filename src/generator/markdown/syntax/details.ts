// <Details summary="More" open>Text.</Details> is HTML's <details>.

import { element } from '../nodes.ts';
import { textProp } from '../props.ts';
import type { Handler } from './types.ts';

export const details: Handler = ({ props, children }) => {
  const summary = textProp(props.summary);
  const label = summary ? [element('summary', {}, [{ type: 'text', value: summary }])] : [];
  return [element('details', { open: Boolean(props.open) }, [...label, ...children()])];
};
