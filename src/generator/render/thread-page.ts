import { perObject } from '../../shared/memo.ts';
import type { Page, SiteView, Theme } from '../../theme/model.ts';
import type { ViewJob } from '../load/thread-pages.ts';
import { type Handle, received } from '../tasks/serve.ts';
import { importTheme } from './import-theme.ts';

/** All that a thread needs to make a page's HTML. */
export interface PageJob {
  theme: Handle<{ server?: string }>;
  site: Handle<SiteView>;
  page: Omit<Page, 'view'> & { view: Page['view'] | ViewJob };
}

const rendererOf = perObject(
  async ({ server }: { server?: string }): Promise<ReturnType<Theme['createRenderer']>> =>
    (await importTheme(server)).createRenderer(),
);

/** On a thread of the pool. */
export async function renderPageJob({ theme, site, page }: PageJob): Promise<string> {
  const { renderPage } = await rendererOf(received(theme));
  const view = 'kind' in page.view ? page.view : (await import('../load/thread-pages.ts')).makeView(page.view);
  return renderPage({ ...page, view }, received(site));
}
