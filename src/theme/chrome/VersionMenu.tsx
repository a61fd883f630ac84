import type { ReactElement } from 'react';
import { usePage, useScope } from '../rendering/context.tsx';
import { MenuItems } from './NavLink.tsx';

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
        {page.versions.map(({ name, label, url, current }) => (
          <li key={name}>
            <a href={url} data-version={name} data-keep-place="" aria-current={current || undefined}>
              {label}
            </a>
          </li>
        ))}
        <MenuItems items={after} />
      </ul>
    </details>
  );
}
