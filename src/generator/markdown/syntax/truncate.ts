// <!-- truncate -->  or  {/* truncate */}, alone on a line, ends the excerpt of a post.

import { blockElement } from '../nodes.ts';
import type { BlockView, Handler } from './types.ts';

export interface TruncateBlock {
  type: 'truncate';
}

export const truncate: Handler = () => [blockElement({ type: 'truncate' })];

export const truncateView: BlockView<TruncateBlock> = { markdown: () => '' };
