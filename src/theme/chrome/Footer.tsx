import type { ReactElement } from 'react';
import { useSite } from '../rendering/context.tsx';
import { NavLink } from './NavLink.tsx';
import './footer.css';

export function Footer(): ReactElement | null {
  const { footer } = useSite();
  if (!footer) return null;
  return (
    <footer className="footer">
      {footer.columns.length > 0 && (
        <div className="footer-columns">
          {footer.columns.map(({ title, items }, column) => (
            <div key={column}>
              {title && <p>{title}</p>}
              <ul>
                {items.map((link, index) => (
                  <li key={index}>
                    <NavLink link={link} />
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      )}
      {footer.copyright && <p className="copyright">{footer.copyright}</p>}
    </footer>
  );
}
