import type { ReactElement, ReactNode } from 'react';

interface AdmonitionProps {
  type?: string;
  title?: ReactNode;
  children?: ReactNode;
}

/** The theme's own reads the page's strings, which a site's component does not have. */
export default function Admonition({ type = 'note', title, children }: AdmonitionProps): ReactElement {
  const kind = type === 'caution' ? 'warning' : type;
  return (
    <div role="note" className={`admonition admonition-${kind}`}>
      <p className={`admonition-title with-icon i-${kind === 'note' ? 'info' : kind}`}>
        {title ?? type.charAt(0).toUpperCase() + type.slice(1)}
      </p>
      {children}
    </div>
  );
}
