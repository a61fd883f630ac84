import type { ReactElement } from 'react';
import { PageMeta } from '../theme/public.ts';
import useBaseUrl from './useBaseUrl.ts';

export { default as Link } from './Link.tsx';

/** At build time, a component is rendered before it has a page, so it gets the locale's root. */
export function useLocation(): Pick<Location, 'pathname' | 'search' | 'hash'> {
  const root = useBaseUrl('/');
  const { pathname = root, search = '', hash = '' } = globalThis.location ?? {};
  return { pathname, search, hash };
}

const history = {
  push: (url: string): void => location.assign(url),
  replace: (url: string): void => location.replace(url),
  goBack: (): void => window.history.back(),
};

export const useHistory = (): typeof history => history;

export function Redirect({ to }: { to: string }): ReactElement {
  const url = useBaseUrl(to);
  return (
    <>
      <PageMeta noindex>
        <meta httpEquiv="refresh" content={`0; url=${url}`} />
      </PageMeta>
      <a href={url}>{url}</a>
    </>
  );
}
