// :::only{audience=partner}
// Text.
// :::
//
// A build has only the text, or nothing: see `audiences/blocks.ts`. This is the box that `dev` puts around it.

import { labelFor, markedLabel, readAudiences } from '../../gate/audiences.ts';
import { maySee } from '../../gate/marks.ts';
import { blockOf } from '../nodes.ts';
import { admonition } from './admonition.ts';
import type { Handler } from './types.ts';

export const only: Handler = (use) => {
  const audiences = readAudiences(use.props.audience) ?? [];
  // A plugin may make the directive after the file's own have been judged.
  if (!maySee(use.context.viewer, { audiences })) return [];
  const content = [...(use.label ?? []), ...use.children()];
  if (!use.context.viewer.keepsMarks) return content;
  // A tab must stay a child of its group.
  const tabs = content.map(blockOf).filter((block) => block?.type === 'tab');
  for (const tab of tabs) tab.label = markedLabel(tab.label, audiences, use.context.viewer);
  if (tabs.length > 0) return content;
  const props = { type: 'warning', title: labelFor(audiences) };
  return admonition({ ...use, props, label: undefined, children: () => content });
};
