import type { ComponentProps, ReactElement } from 'react';
import clsx from './clsx.ts';

type ThemedImageProps = ComponentProps<'img'> & { sources: { light: string; dark: string } };

export default function ThemedImage({ sources, alt, className, ...props }: ThemedImageProps): ReactElement {
  return (
    <>
      <img src={sources.light} alt={alt} className={clsx('light-only', className)} {...props} />
      <img src={sources.dark} alt={alt} className={clsx('dark-only', className)} {...props} />
    </>
  );
}
