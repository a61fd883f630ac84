import type { ReactElement, ReactNode } from 'react';

export interface HeadingProps {
  level: number;
  id: string;
  href: string;
  linkLabel: string;
  /** The id of this heading in the default locale. */
  alias?: string;
  children: ReactNode;
}

export function Heading({ level, id, href, linkLabel, alias, children }: HeadingProps): ReactElement {
  const Tag = `h${level}` as 'h2';
  return (
    <Tag id={id}>
      {alias && <span id={alias} className="alias" />}
      {children}
      {/* biome-ignore lint/a11y/useAnchorContent: it is an icon with a label */}
      <a className="anchor with-icon" href={href} aria-label={linkLabel} />
    </Tag>
  );
}
