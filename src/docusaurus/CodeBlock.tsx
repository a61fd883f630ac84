import { type ReactElement, type ReactNode, useMemo } from 'react';
import clsx from './clsx.ts';
import { highlight } from './highlight.ts';

interface CodeBlockProps {
  language?: string;
  title?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** React keeps the build's colours until the code changes. Code that only the browser renders has none. */
export default function CodeBlock({ language, title, className, children }: CodeBlockProps): ReactElement {
  const name = language ?? /language-(\S+)/.exec(className ?? '')?.[1];
  const parts = [children].flat();
  const text = parts.every((part) => typeof part === 'string') ? parts.join('').replace(/\n$/, '') : undefined;
  // React writes the HTML again whenever it is given another object.
  const html = useMemo(() => ({ __html: highlight(text ?? '', name ?? 'text') }), [text, name]);
  const content = text === undefined ? { children } : { dangerouslySetInnerHTML: html };
  return (
    <div className={clsx('code', className)}>
      {title && <div className="code-title">{title}</div>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0}>
        <code className={name && `language-${name}`} translate="no" suppressHydrationWarning {...content} />
      </pre>
    </div>
  );
}
