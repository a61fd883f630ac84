import type { ReactElement } from 'react';
import type { RichText } from '../model.ts';
import { classes } from '../rendering/classes.ts';
import { useStrings } from '../rendering/context.tsx';
import { type ProseContext, renderNodes } from './nodes.tsx';

interface ProseProps extends Pick<ProseContext, 'embed' | 'aliases'> {
  text: RichText;
  className?: string;
}

/** Rendered Markdown. It takes its size and colour from its surroundings. */
export function Prose({ text: { nodes, targets }, className, embed, aliases }: ProseProps): ReactElement {
  const strings = useStrings();
  return <div className={classes('prose', className)}>{renderNodes(nodes, { strings, targets, embed, aliases })}</div>;
}
