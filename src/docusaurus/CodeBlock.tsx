import type { ReactElement, ReactNode } from 'react';
import clsx from './clsx.ts';

interface CodeBlockProps {
  language?: string;
  title?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** It has no colours, since the highlighter runs only in the generator. */
export default function CodeBlock({ language, title, className, children }: CodeBlockProps): ReactElement {
  return (
    <div className={clsx('code', className)}>
      {title && <div className="code-title">{title}</div>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0}>
        <code className={language && `language-${language}`} translate="no">
          {children}
        </code>
      </pre>
    </div>
  );
}
