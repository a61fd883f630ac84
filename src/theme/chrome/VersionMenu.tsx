import type { ReactElement } from 'react';
import { usePage, useStrings } from '../rendering/context.tsx';

export function VersionMenu({ className = 'version-menu' }: { className?: string }): ReactElement | null {
  const page = usePage();
  const strings = useStrings();
  if (page.versions.length < 2) return null;
  const shown = page.versions.find((version) => version.current) ?? page.versions[0];
  return (
    <details className={`menu ${className}`}>
      <summary>
        <span className="visually-hidden">{`${strings['nav.version']}: `}</span>
        <span className="version-label">{shown?.label}</span>
      </summary>
      <ul>
        {page.versions.map(({ name, label, url, current }) => (
          <li key={name}>
            <a href={url} data-version={name} data-keep-place="" aria-current={current || undefined}>
              {label}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
