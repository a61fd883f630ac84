import type { ComponentProps, ReactElement } from 'react';
import { useBaseUrlUtils } from './useBaseUrl.ts';

type LinkProps = ComponentProps<'a'> & { to?: string; autoAddBaseUrl?: boolean } & Record<string, unknown>;

/** Those that only Docusaurus's router reads. */
const routerProps = ['isNavLink', 'isActive', 'activeClassName', 'exact', 'data-noBrokenLinkCheck'];

export default function Link({ to, href, autoAddBaseUrl = true, ...rest }: LinkProps): ReactElement {
  const { withBaseUrl } = useBaseUrlUtils();
  const url = (to || href)?.replace(/^pathname:\/\//, '');
  const props = Object.fromEntries(Object.entries(rest).filter(([name]) => !routerProps.includes(name)));
  const outside = /^(?:https?:)?\/\//.test(url ?? '') && { target: '_blank', rel: 'noopener noreferrer' };
  return <a href={autoAddBaseUrl && url?.startsWith('/') ? withBaseUrl(url) : url} {...outside} {...props} />;
}
