import type { ReactElement } from 'react';
import { usePage, useStrings } from '../rendering/context.tsx';

export function CopyMarkdown(): ReactElement | null {
  const page = usePage();
  const strings = useStrings();
  if (!page.markdownUrl) return null;
  return (
    <button
      type="button"
      className="copy-markdown with-icon needs-script"
      data-copy=""
      data-copy-url={page.markdownUrl}
    >
      {strings['page.copyMarkdown']}
    </button>
  );
}
