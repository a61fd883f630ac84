import type { ReactElement } from 'react';
import { Reference } from '../api/index.tsx';
import { Blog } from '../blog/Blog.tsx';
import { CopyMarkdown } from '../chrome/CopyMarkdown.tsx';
import { Feedback } from '../chrome/Feedback.tsx';
import { useTitle } from '../chrome/Head.tsx';
import { Notices } from '../chrome/Notices.tsx';
import { SidebarList } from '../chrome/Sidebar.tsx';
import type { SidebarItem } from '../model.ts';
import { Cards } from '../prose/Cards.tsx';
import { usePage } from '../rendering/context.tsx';
import { Part } from '../rendering/Part.tsx';
import { Article } from './Article.tsx';
import { Guide } from './Guide.tsx';
import { NotFound } from './NotFound.tsx';

function unfolded(items: SidebarItem[]): SidebarItem[] {
  return items.map((item) => (item.type === 'category' ? { ...item, open: true, items: unfolded(item.items) } : item));
}

export function Main(): ReactElement {
  const { view, textLocale } = usePage();
  const title = useTitle();
  switch (view.kind) {
    case 'guide':
      return <Guide view={view} />;
    case 'blog':
      return (
        <Article>
          <Blog view={view} />
        </Article>
      );
    case 'category':
      return (
        <Article>
          <h1>{title}</h1>
          {view.description && <p className="lead">{view.description}</p>}
          <Cards cards={view.cards} />
        </Article>
      );
    case 'index':
      return (
        <Article>
          <h1>{title}</h1>
          <div className="page-index">
            <SidebarList items={unfolded(view.items)} />
          </div>
        </Article>
      );
    case 'reference':
      return (
        <main id="gf.content" className="wide" lang={textLocale}>
          <Notices />
          <div className="article-bar">
            <CopyMarkdown />
          </div>
          <Reference view={view} />
          <Feedback />
        </main>
      );
    case 'not-found':
      return (
        <main id="gf.content">
          <Part name="NotFound" Default={NotFound} />
        </main>
      );
  }
}
