import type { Linker } from '../../site/content.ts';
import { type Address, routeOf } from '../addresses.ts';
import { perObject, remember } from '../memo.ts';
import type { ApiSpec } from '../spec.ts';
import type { Setting } from './later.ts';

const urlTables = perObject((_spec: ApiSpec) => new Map<string, WeakMap<Address, string>>());

/** For a page of the reference. Links to an anchor of `ownRoute` are only a fragment. */
export function settingOf(spec: ApiSpec, linker: Linker, ownRoute?: string): Setting {
  // Every page repeats the same links. Linkers that agree on one route agree on all, so they share their answers.
  const known = remember(urlTables(spec), linker.url(routeOf(spec, 'tags')), () => new WeakMap<Address, string>());
  return {
    linker,
    url(address) {
      const { route, fragment } = address;
      if (route === ownRoute && fragment) return `#${encodeURI(fragment).replaceAll('#', '%23')}`;
      const url = known.get(address) ?? linker.url(route, fragment);
      known.set(address, url);
      return url;
    },
  };
}
