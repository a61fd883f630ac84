import { perObject, remember } from '../../../shared/memo.ts';
import type { Linker } from '../../content.ts';
import { withFragment } from '../../urls.ts';
import { type Address, routeOf } from '../addresses.ts';
import type { ApiSpec } from '../spec.ts';
import type { Setting } from './later.ts';

interface Answers {
  urls: WeakMap<Address, string>;
  kept: WeakMap<object, unknown>;
  texts: WeakMap<object, string>;
}

const answers = perObject((_spec: ApiSpec) => new Map<string, Answers>());

/** For a page of the reference. Links to an anchor of `ownRoute` are only a fragment. */
export function settingOf(spec: ApiSpec, linker: Linker, ownRoute?: string): Setting {
  // Every page repeats the same links. Linkers that agree on one route agree on all, so they share their answers.
  const { urls, kept, texts } = remember(answers(spec), linker.url(routeOf(spec, 'tags')), () => ({
    urls: new WeakMap(),
    kept: new WeakMap(),
    texts: new WeakMap(),
  }));
  return {
    linker,
    kept: ownRoute !== undefined && spec.contents().layout === 'pages' ? kept : undefined,
    texts,
    url(address) {
      const { route, fragment } = address;
      if (route === ownRoute && fragment) return withFragment('', fragment);
      const known = urls.get(address);
      if (known !== undefined) return known;
      const url = linker.url(route, fragment);
      urls.set(address, url);
      return url;
    },
  };
}
