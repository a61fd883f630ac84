import type { ReactElement } from 'react';
import { useScope } from '../rendering/context.tsx';

export function Breadcrumbs(): ReactElement | null {
  const { page, strings } = useScope();
  if (page.breadcrumbs.length < 2) return null;
  return (
    <nav className="breadcrumbs" aria-label={strings['nav.breadcrumbs']}>
      <ol>
        {page.breadcrumbs.map(({ label, url }, index, all) =>
          index === all.length - 1 ? (
            <li key={index} aria-current="page">
              {label}
            </li>
          ) : (
            <li key={index}>{url ? <a href={url}>{label}</a> : label}</li>
          ),
        )}
      </ol>
    </nav>
  );
}
