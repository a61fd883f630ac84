import type { ReactElement, ReactNode } from 'react';
import { useStrings } from '../rendering/context.tsx';

interface DiagramProps {
  /** The URL of the site's copy of Mermaid. */
  script: string;
  size: number;
  /** The source, as a code block. It shows until client/diagrams.ts has drawn it, and wherever that cannot. */
  children: ReactNode;
}

export function Diagram({ script, size, children }: DiagramProps): ReactElement {
  const strings = useStrings();
  return (
    <div className="diagram-frame" data-script={script} data-size={size}>
      {children}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <p className="diagram-failure" tabIndex={0}>
        {strings['diagram.failed']} <samp />
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="drawing" tabIndex={0} />
      <button type="button" className="button enlarge" aria-pressed="false">
        {strings['diagram.enlarge']}
      </button>
    </div>
  );
}
