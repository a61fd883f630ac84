// The entry of the script that runs the site's `clientModules`, with Docusaurus's two hooks.

import { modules } from './module-list.ts';

type Place = Pick<Location, 'pathname' | 'search' | 'hash'>;

let previousLocation: Place | null = null;

function announce(): void {
  const { pathname, search, hash } = window.location;
  const change = { location: { pathname, search, hash }, previousLocation };
  previousLocation = change.location;
  for (const module of modules) {
    const cleanUp = (module.default?.onRouteUpdate ?? module.onRouteUpdate)?.(change);
    if (typeof cleanUp === 'function') cleanUp();
    (module.default?.onRouteDidUpdate ?? module.onRouteDidUpdate)?.(change);
  }
}

// The theme sets this attribute each time that it shows another page.
new MutationObserver(announce).observe(document.body, { attributeFilter: ['data-path'] });
addEventListener('hashchange', () => previousLocation?.hash === location.hash || announce());
announce();
