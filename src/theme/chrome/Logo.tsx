import type { ReactElement } from 'react';
import { useSite } from '../rendering/context.tsx';

export function Logo(): ReactElement {
  const { logo, title, homeUrl } = useSite();
  // Lazy loading keeps React from adding a preload, and the browser from fetching the other colour mode's image.
  const image = (url: string, className?: string): ReactElement => (
    <img
      src={url}
      className={className}
      alt={logo?.alt === title ? '' : logo?.alt}
      width={logo?.width}
      height={logo?.height}
      loading="lazy"
    />
  );
  return (
    <a className="logo" href={homeUrl}>
      {logo && image(logo.url, logo.darkUrl && 'light-only')}
      {logo?.darkUrl && image(logo.darkUrl, 'dark-only')}
      <span>{title}</span>
    </a>
  );
}
