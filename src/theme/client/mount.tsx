import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { Boundary } from './Boundary.tsx';
import { onLeave } from './lifecycle.ts';
import { showCrash } from './states.ts';

/**
 * Renders a feature as a React root under an error boundary, in `container` or in a new element at the end of the
 * body. The function that it gives removes the root, and so does leaving the page.
 */
export function mount(node: ReactNode, container?: HTMLElement): () => void {
  const element = container ?? document.body.appendChild(document.createElement('div'));
  let root: Root | undefined = createRoot(element, { onCaughtError: showCrash });
  const unmount = (): void => {
    root?.unmount();
    root = undefined;
    if (!container) element.remove();
  };
  root.render(<Boundary>{node}</Boundary>);
  onLeave(unmount);
  return unmount;
}
