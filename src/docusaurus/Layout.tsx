import type { ReactElement, ReactNode } from 'react';
import { PageMeta } from '../theme/public.ts';
import clsx from './clsx.ts';

interface LayoutProps {
  title?: string;
  description?: string;
  noFooter?: boolean;
  wrapperClassName?: string;
  children?: ReactNode;
}

/** Gatefold puts the navbar and the footer around every page itself. */
export default function Layout({
  title,
  description,
  noFooter,
  wrapperClassName,
  children,
}: LayoutProps): ReactElement {
  return (
    <div className={clsx('main-wrapper', wrapperClassName)}>
      <PageMeta
        layout="full"
        title={title && `${title}`}
        description={description && `${description}`}
        footer={!noFooter}
      />
      {children}
    </div>
  );
}
