import type { ReactElement } from 'react';
import { useText } from './text.ts';

/** The markup of a code block, which the theme's own component can only make in the build. */
export function Listing({ html }: { html: string }): ReactElement {
  const text = useText();
  return (
    <div className="code">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0}>
        <code translate="no" dangerouslySetInnerHTML={{ __html: html }} />
      </pre>
      <button type="button" className="copy with-icon" data-copy="" aria-label={text['try.copy']} />
    </div>
  );
}
