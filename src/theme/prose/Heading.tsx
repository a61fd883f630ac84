import type { ReactElement, ReactNode } from 'react';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';

export interface HeadingProps {
  level: number;
  /** Empty for a heading that cannot be linked to. */
  id: string;
  /** The heading as plain text. */
  text: string;
  /** The id of this heading in the default locale. */
  alias?: string;
  children: ReactNode;
}

export function Heading({ level, id, text, alias, children }: HeadingProps): ReactElement {
  const strings = useStrings();
  const Tag = `h${level}` as 'h2';
  if (!id) return <Tag>{children}</Tag>;
  const label = format(strings['prose.headingLink'], { title: text });
  return (
    <Tag id={id}>
      {alias && <span id={alias} className="alias" />}
      {children}
      {/* biome-ignore lint/a11y/useAnchorContent: it is an icon with a label */}
      <a className="anchor with-icon" href={`#${id}`} aria-label={label} />
    </Tag>
  );
}
