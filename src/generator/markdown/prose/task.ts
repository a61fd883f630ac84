import type { Element } from 'hast';
import { foldSpace, textOf } from './text.ts';

/** Names the box that starts a task after the task's first line, for screen readers. */
export function nameCheckbox(parent: Element): void {
  const box = parent.children[0];
  if (box?.type !== 'element' || box.tagName !== 'input' || box.properties.type !== 'checkbox') return;
  box.properties.ariaLabel ??= foldSpace(textOf(parent).trim().split('\n', 1)[0] ?? '');
}
