import type { ReactElement } from 'react';
import type { CodeBlock as CodeNode } from '../model.ts';
import { classes } from '../rendering/classes.ts';
import { useStrings } from '../rendering/context.tsx';
import { Html } from '../rendering/html.tsx';
import './code.css';
import './syntax.css';

export type CodeBlockProps = Omit<CodeNode, 'type' | 'language'> & { language?: string; className?: string };

export function CodeBlock({ html, language, title, firstLine, className }: CodeBlockProps): ReactElement {
  const strings = useStrings();
  return (
    <div className={classes('code', firstLine !== undefined && 'numbered', className)}>
      {title && <div className="code-title">{title}</div>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0}>
        <code className={language && `language-${language}`} translate="no">
          <Html html={firstLine === undefined ? html : numberLines(html, firstLine)} prose />
        </code>
      </pre>
      <button type="button" className="copy with-icon" data-copy="" aria-label={strings['prose.copy']} />
    </div>
  );
}

// A CSS counter could only start elsewhere than 1 through a style attribute, which a strict CSP forbids.
function numberLines(html: string, first: number): string {
  let line = first;
  return html.replace(/<span class="line(?: marked)?"/g, (start) => `${start} data-line="${line++}"`);
}
