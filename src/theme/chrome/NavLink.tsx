import type { ReactElement } from 'react';
import type { Link } from '../model.ts';

export function NavLink({ link, current }: { link: Link; current?: 'page' | 'true' }): ReactElement {
  return link.external ? (
    <a href={link.url} className="external" target="_blank" rel="noopener noreferrer">
      {link.label}
    </a>
  ) : (
    <a href={link.url} aria-current={current}>
      {link.label}
    </a>
  );
}
