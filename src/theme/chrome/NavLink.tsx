import type { ReactElement } from 'react';
import type { NavbarLink } from '../model.ts';

interface NavLinkProps {
  link: NavbarLink;
  current?: 'page' | 'true';
}

export function NavLink({ link, current }: NavLinkProps): ReactElement {
  return link.external ? (
    <a href={link.url} className="external" target="_blank" rel="noopener noreferrer">
      {link.label}
    </a>
  ) : (
    <a href={link.url} aria-current={current} data-versions={link.versionUrls && JSON.stringify(link.versionUrls)}>
      {link.label}
    </a>
  );
}
