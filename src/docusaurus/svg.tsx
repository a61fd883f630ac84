import type { ComponentProps, ComponentType, ReactElement } from 'react';

/** An imported SVG file as a component. The file is the site's own, and is trusted as its code is. */
export function svgComponent(text: string): ComponentType<ComponentProps<'svg'>> {
  const [, start = '', inner = ''] = /<svg\b([^>]*)>(.*)<\/svg>/s.exec(text) ?? [];
  const own = Object.fromEntries(
    Array.from(start.matchAll(/([\w:-]+)=(["'])(.*?)\2/gs), ([, name = '', , value]) => [
      name === 'class' ? 'className' : name,
      value,
    ]).filter(([name]) => name !== 'style' && !name?.includes(':')),
  );
  return (props): ReactElement => <svg {...own} {...props} dangerouslySetInnerHTML={{ __html: inner }} />;
}
