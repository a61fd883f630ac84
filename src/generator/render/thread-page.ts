import { perObject } from '../../shared/memo.ts';
import type { Page, SiteView, Theme } from '../../theme/model.ts';
import { type GuideParts, guideView } from '../load/guide-view.ts';
import type { ViewJob } from '../load/thread-pages.ts';
import { type Handle, received } from '../tasks/serve.ts';
import { importTheme } from './import-theme.ts';

/** All that a thread needs to make a page's HTML. */
export interface PageJob {
  theme: Handle<{ server?: string }>;
  site: Handle<SiteView>;
  page: Omit<Page, 'view'> & { view: Page['view'] | GuideParts | ViewJob };
}

const rendererOf = perObject(
  async ({ server }: { server?: string }): Promise<ReturnType<Theme['createRenderer']>> =>
    (await importTheme(server)).createRenderer(),
);

async function viewOf(given: PageJob['page']['view']): Promise<Page['view']> {
  if ('kind' in given) return given;
  return 'body' in given ? guideView(given) : (await import('../load/thread-pages.ts')).makeView(given);
}

/** On a thread of the pool. */
export async function renderPageJob({ theme, site, page }: PageJob): Promise<string> {
  const { renderPage } = await rendererOf(received(theme));
  return renderPage({ ...page, view: await viewOf(page.view) }, received(site));
}
