import type { ReactElement, ReactNode } from 'react';
import { Breadcrumbs } from '../chrome/Breadcrumbs.tsx';
import { CopyMarkdown } from '../chrome/CopyMarkdown.tsx';
import { Notices } from '../chrome/Notices.tsx';
import { PageFooter } from '../chrome/PageFooter.tsx';
import { Part } from '../rendering/Part.tsx';
import './article.css';

/** The reading column of guides, category pages and the index, with an optional column beside it. */
export function Article({ aside, children }: { aside?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <main id="gf.content" className="article">
      <article>
        <Notices />
        <div className="article-bar">
          <Breadcrumbs />
          <CopyMarkdown />
        </div>
        {children}
        <Part name="PageFooter" Default={PageFooter} />
      </article>
      {aside}
    </main>
  );
}
