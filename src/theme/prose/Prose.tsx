import type { ReactElement } from 'react';
import type { RichText } from '../model.ts';
import { useScope } from '../rendering/context.tsx';
import { classes } from '../rendering/html.ts';
import { proseHtml } from './nodes.tsx';

/** Rendered Markdown. It takes its size and colour from its surroundings. */
export function Prose({ text, className }: { text: RichText; className?: string }): ReactElement {
  const html = proseHtml(text.nodes, { scope: useScope(), targets: text.targets });
  return <div className={classes('prose', className)} dangerouslySetInnerHTML={{ __html: html }} />;
}
