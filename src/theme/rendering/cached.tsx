import type { ComponentType, ReactElement } from 'react';
import { remember } from '../../shared/memo.ts';
import { type HtmlCache, useScope } from './context.tsx';
import { Html, renderThemeHtml } from './html.tsx';

const empty = (): HtmlCache => ({});

function step(cache: HtmlCache, key: unknown): HtmlCache {
  if ((typeof key === 'object' && key !== null) || typeof key === 'function') {
    cache.byObject ??= new WeakMap();
    return remember(cache.byObject, key, empty);
  }
  cache.byValue ??= new Map();
  return remember(cache.byValue, key, empty);
}

interface Options {
  /** Compare the props' JSON. This is for small data that is made anew for each page. */
  byContent?: boolean;
}

/**
 * Like React's `memo`, across the pages of an edition: the same props, compared by identity, reuse the same HTML.
 * The component can read the site and the strings, but not the page.
 */
export function cached<Props extends object>(
  Component: ComponentType<Props>,
  { byContent }: Options = {},
): (props: Props) => ReactElement {
  return function Cached(props: Props): ReactElement {
    const scope = useScope();
    let entry = step(scope.cache, Component);
    if (byContent) entry = step(entry, JSON.stringify(props));
    else for (const name in props) entry = step(step(entry, name), props[name]);
    entry.html ??= renderThemeHtml({ ...scope, current: undefined }, <Component {...props} />);
    return <Html html={entry.html} />;
  };
}
