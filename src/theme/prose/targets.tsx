import type { ReactElement, ReactNode } from 'react';
import type { ProseImage, ProseLink, Target } from '../model.ts';
import { Html } from '../rendering/html.tsx';

// An author may give a link or an image any attributes, in HTML that React would not take as props. Such a tag is
// finished HTML, and only its URL is text for React to escape.

interface LinkProps {
  node: ProseLink;
  target?: Target;
  children: ReactNode;
}

export function Link({ node: { attributes }, target, children }: LinkProps): ReactNode {
  if (target?.url === undefined) return children;
  if (target.kind === 'page' && !attributes) return <a href={target.url}>{children}</a>;
  const opens = target.kind === 'page' || / target=/.test(attributes) ? '' : ' target="_blank"';
  const rel = opens && !/ rel=/.test(attributes) ? ' rel="noopener noreferrer"' : '';
  return (
    <>
      <Html html={'<a href="'} />
      {target.url}
      <Html html={`"${attributes}${opens}${rel}>`} />
      {children}
      <Html html="</a>" />
    </>
  );
}

export function Image({ node: { attributes, sized }, target }: { node: ProseImage; target?: Target }): ReactElement {
  const size = !sized && target?.width && target.height ? ` width="${target.width}" height="${target.height}"` : '';
  const loading = / loading=/.test(attributes) ? '' : ' loading="lazy"';
  if (target?.url === undefined) return <Html html={`<img${attributes}${loading}>`} />;
  return (
    <>
      <Html html={'<img src="'} />
      {target.url}
      <Html html={`"${attributes}${size}${loading}>`} />
    </>
  );
}
