import type { ReactElement } from 'react';
import { Drawer, drawerSlots } from '../chrome/Drawer.tsx';
import { Footer } from '../chrome/Footer.tsx';
import { headHtml } from '../chrome/Head.tsx';
import { navbarHtml } from '../chrome/Navbar.tsx';
import { States } from '../chrome/States.tsx';
import type { Page, SiteView } from '../model.ts';
import { type Scope, scopeOf, useScope } from '../rendering/context.tsx';
import { escapeHtml } from '../rendering/html.ts';
import { isReplaced, Part, type PartName } from '../rendering/Part.tsx';
import { Pause } from '../rendering/pause.tsx';
import { around, shell, slot } from '../rendering/shell.ts';
import { mainHtml } from './Main.tsx';
import './layout.css';

/** All of the body that an edition's pages share. */
function Frame({ sidebar }: { sidebar: boolean }): ReactElement {
  const { strings } = useScope();
  return (
    <>
      <a className="skip-link button" href="#gf.content">
        {strings['nav.skip']}
      </a>
      <Pause />
      {slot(0)}
      {slot(1)}
      <Pause />
      <div className={sidebar ? 'page with-sidebar' : 'page'}>
        <Drawer links={slot(2)}>{slot(3)}</Drawer>
        <Pause />
        <div className="column">
          {slot(4)}
          {slot(5)}
        </div>
      </div>
      <Pause />
      <States />
    </>
  );
}

function partHtml(scope: Scope, name: PartName): string {
  return isReplaced(name) ? around(scope, <Part name={name} />) : '';
}

function footerHtml(scope: Scope): string {
  if (!scope.page.footer) return '';
  const footer = () => <Part name="Footer" Default={Footer} />;
  return isReplaced('Footer') ? around(scope, footer()) : shell(scope, 'footer', footer);
}

export function renderPage(page: Page, site: SiteView): string {
  const scope = scopeOf(page, site);
  const [links, sidebar] = drawerSlots(scope);
  const body = shell(scope, sidebar ? 'frame with sidebar' : 'frame', () => <Frame sidebar={sidebar !== ''} />, [
    partHtml(scope, 'Announcement'),
    navbarHtml(scope),
    links,
    sidebar,
    mainHtml(scope),
    footerHtml(scope),
  ]);
  const head = headHtml(scope) + partHtml(scope, 'Head');
  const path = page.view.kind === 'not-found' ? '' : ` data-path="${escapeHtml(page.url)}"`;
  return `<!doctype html><html lang="${escapeHtml(site.locale)}"><head>${head}</head><body data-base="${escapeHtml(site.baseUrl)}"${path}>${body}</body></html>`;
}
