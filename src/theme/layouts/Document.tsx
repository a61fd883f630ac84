import type { ReactElement } from 'react';
import { Announcement } from '../chrome/Announcement.tsx';
import { Drawer, hasSidebar } from '../chrome/Drawer.tsx';
import { Footer } from '../chrome/Footer.tsx';
import { Head } from '../chrome/Head.tsx';
import { controls, Navbar } from '../chrome/Navbar.tsx';
import { States } from '../chrome/States.tsx';
import { cached } from '../rendering/cached.tsx';
import { usePage, useScope } from '../rendering/context.tsx';
import { Part } from '../rendering/Part.tsx';
import { Main } from './Main.tsx';
import './layout.css';

const CachedFooter = cached(Footer);
const CachedStates = cached(States);

export function Document(): ReactElement {
  const { site, strings } = useScope();
  const page = usePage();
  return (
    <html lang={site.locale}>
      <head>
        <Head />
        <Part name="Head" />
      </head>
      <body data-base={site.baseUrl} data-path={page.view.kind === 'not-found' ? undefined : page.url}>
        <a className="skip-link button" href="#gf.content">
          {strings['nav.skip']}
        </a>
        <Part name="Announcement" Default={Announcement} />
        <Part name="Navbar" Default={Navbar} controls={controls} />
        <div className={hasSidebar(page) ? 'page with-sidebar' : 'page'}>
          <Drawer />
          <div className="column">
            <Main />
            {page.footer && <Part name="Footer" Default={CachedFooter} />}
          </div>
        </div>
        <CachedStates />
      </body>
    </html>
  );
}
