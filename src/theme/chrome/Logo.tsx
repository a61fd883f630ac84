import type { ReactElement } from 'react';
import type { Logo as LogoView } from '../model.ts';
import { classes } from '../rendering/classes.ts';
import { useSite } from '../rendering/context.tsx';

export function LogoImages({ logo, alt }: { logo: LogoView; alt: string }): ReactElement {
  // Lazy loading keeps React from adding a preload, and the browser from fetching the other colour mode's image.
  const image = (url: string, mode?: string): ReactElement => (
    <img
      src={url}
      className={classes(mode, logo.sized && 'sized', logo.className)}
      alt={alt}
      width={logo.width}
      height={logo.height}
      loading="lazy"
    />
  );
  return (
    <>
      {image(logo.url, logo.darkUrl && 'light-only')}
      {logo.darkUrl && image(logo.darkUrl, 'dark-only')}
    </>
  );
}

export function Logo(): ReactElement {
  const { logo, title, navbarTitle = title, homeUrl } = useSite();
  const shown = navbarTitle || (logo ? '' : title);
  return (
    <a className="logo" href={logo?.href ?? homeUrl}>
      {logo && <LogoImages logo={logo} alt={shown ? (logo.alt === shown ? '' : logo.alt) : logo.alt || title} />}
      {shown && <span>{shown}</span>}
    </a>
  );
}
