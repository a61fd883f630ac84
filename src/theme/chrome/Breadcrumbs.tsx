import type { ReactElement } from 'react';
import { usePage, useScope } from '../rendering/context.tsx';

export function Breadcrumbs(): ReactElement | null {
  const { site, strings } = useScope();
  const page = usePage();
  const section = site.navbar[page.activeNavbarItem ?? -1];
  const named = section?.type === 'link' && section.label !== page.breadcrumbs[0]?.label;
  const trail = named ? [section, ...page.breadcrumbs] : page.breadcrumbs;
  if (trail.length < 2) return null;
  return (
    <nav className="breadcrumbs" aria-label={strings['nav.breadcrumbs']}>
      <ol>
        {trail.map(({ label, url }, index, all) =>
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
