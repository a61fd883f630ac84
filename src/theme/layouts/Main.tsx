import { Reference } from '../api/index.tsx';
import { CopyMarkdown } from '../chrome/CopyMarkdown.tsx';
import { titleOf } from '../chrome/Head.tsx';
import { Notices } from '../chrome/Notices.tsx';
import { sidebarHtml } from '../chrome/sidebar.tsx';
import type { SidebarItem } from '../model.ts';
import { Cards } from '../prose/Cards.tsx';
import type { Scope } from '../rendering/context.tsx';
import { Part } from '../rendering/Part.tsx';
import { around, slot } from '../rendering/shell.ts';
import { Article } from './Article.tsx';
import { guideHtml } from './Guide.tsx';
import { NotFound } from './NotFound.tsx';

function unfolded(items: SidebarItem[]): SidebarItem[] {
  return items.map((item) => (item.type === 'category' ? { ...item, open: true, items: unfolded(item.items) } : item));
}

export function mainHtml(scope: Scope): string {
  const { view, textLocale } = scope.page;
  switch (view.kind) {
    case 'guide':
      return guideHtml(scope, view);
    case 'category':
      return around(
        scope,
        <Article>
          <h1>{titleOf(scope)}</h1>
          {view.description && <p className="lead">{view.description}</p>}
          <Cards cards={view.cards} />
        </Article>,
      );
    case 'index':
      return around(
        scope,
        <Article>
          <h1>{titleOf(scope)}</h1>
          <div className="page-index">{slot(0)}</div>
        </Article>,
        [sidebarHtml(scope, unfolded(view.items))],
      );
    case 'reference':
      return around(
        scope,
        <main id="gf.content" className="wide" lang={textLocale}>
          <Notices />
          <div className="article-bar">
            <CopyMarkdown />
          </div>
          <Reference view={view} />
        </main>,
      );
    case 'not-found':
      return around(
        scope,
        <main id="gf.content">
          <Part name="NotFound" Default={NotFound} />
        </main>,
      );
  }
}
