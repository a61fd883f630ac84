import type { ReactElement } from 'react';
import type { Logo } from '../model.ts';
import { useSite } from '../rendering/context.tsx';
import { Html } from '../rendering/html.tsx';
import { LogoImages } from './Logo.tsx';
import { MenuItems } from './NavLink.tsx';
import './footer.css';

function FooterLogo({ logo }: { logo: Logo }): ReactElement {
  const { title } = useSite();
  const images = <LogoImages logo={logo} alt={logo.alt || (logo.href ? title : '')} />;
  return <div className="footer-logo">{logo.href ? <a href={logo.href}>{images}</a> : images}</div>;
}

export function Footer(): ReactElement | null {
  const { footer } = useSite();
  if (!footer) return null;
  return (
    <footer className={footer.dark ? 'footer always-dark' : 'footer'}>
      {footer.columns.length > 0 && (
        <div className="footer-columns">
          {footer.columns.map(({ title, className, items }, column) => (
            <div key={column} className={className}>
              {title && <p>{title}</p>}
              <ul>
                <MenuItems items={items} />
              </ul>
            </div>
          ))}
        </div>
      )}
      {footer.row.length > 0 && (
        <ul className="footer-row">
          <MenuItems items={footer.row} />
        </ul>
      )}
      {footer.logo && <FooterLogo logo={footer.logo} />}
      {footer.html && (
        <div className="footer-html">
          <Html html={footer.html} />
        </div>
      )}
      {footer.copyright && <p className="copyright">{footer.copyright}</p>}
    </footer>
  );
}
