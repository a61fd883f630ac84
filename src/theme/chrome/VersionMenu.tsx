import type { ReactElement } from 'react';
import { usePage, useScope } from '../rendering/context.tsx';
import { MenuItems } from './NavLink.tsx';
import { VersionLink } from './VersionLink.tsx';

export function VersionMenu({ className = 'version-menu' }: { className?: string }): ReactElement | null {
  const page = usePage();
  const { site, strings } = useScope();
  if (page.versions.length < 2) return null;
  const { before = [], after = [] } = site.navbar.find((item) => item.type === 'versionDropdown') ?? {};
  const shown = page.versions.find((version) => version.current) ?? page.versions[0];
  return (
    <details className={`menu ${className}`}>
      <summary>
        <span className="visually-hidden">{`${strings['nav.version']}: `}</span>
        <span className="version-label">{shown?.label}</span>
      </summary>
      <ul>
        <MenuItems items={before} />
        {page.versions.map((version) => (
          <li key={version.name}>
            <VersionLink version={version}>
              {version.label}
              {version.page === 'absent' && <small> {strings['nav.pageAbsent']}</small>}
            </VersionLink>
          </li>
        ))}
        <MenuItems items={after} />
      </ul>
    </details>
  );
}
