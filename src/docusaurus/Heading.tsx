import type { ComponentProps, ReactElement } from 'react';

export default function Heading({
  as: Tag,
  ...props
}: ComponentProps<'h2'> & { as: `h${1 | 2 | 3 | 4 | 5 | 6}` }): ReactElement {
  return <Tag {...props} />;
}
