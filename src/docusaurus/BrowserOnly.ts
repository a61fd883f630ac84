import type { ReactNode } from 'react';
import useIsBrowser from './useIsBrowser.ts';

export default function BrowserOnly({
  children,
  fallback,
}: {
  children?: () => ReactNode;
  fallback?: ReactNode;
}): ReactNode {
  return useIsBrowser() ? children?.() : fallback;
}
