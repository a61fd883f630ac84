import { perObject } from '../shared/memo.ts';
import { Document } from './layouts/Document.tsx';
import { Redirect } from './layouts/Redirect.tsx';
import type { Renderer } from './model.ts';
import { renderReactPage } from './prose/reactPage.tsx';
import { renderComponent } from './prose/siteComponent.tsx';
import { createScope } from './rendering/context.tsx';
import { renderHtml, renderThemeHtml } from './rendering/html.tsx';

const doctype = '<!doctype html>';

export function createRenderer(): Renderer {
  const scopeOf = perObject(createScope);
  return {
    renderPage: (page, site) =>
      doctype + renderThemeHtml({ ...scopeOf(site), current: { page, counts: new Map() } }, <Document />),
    renderRedirect: (url, site) => doctype + renderHtml(scopeOf(site), <Redirect url={url} />),
    renderComponent,
    renderReactPage,
  };
}
