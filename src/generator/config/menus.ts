import type { Diagnostic } from '../diagnostics.ts';
import { maySee, type Viewer } from '../gate/marks.ts';
import { checkAudiences } from './audiences.ts';
import type { LoadedConfig } from './load.ts';

interface Item {
  audience?: string[];
  items?: Item[];
  to?: string;
  href?: string;
}

/** The config with only those navbar items, footer links and redirects that the viewer may see. */
export function configFor(loaded: LoadedConfig, viewer: Viewer, diagnostics: Diagnostic[] = []): LoadedConfig {
  function filter<Value>(value: Value, setting: string): Value {
    if (typeof value !== 'object' || value === null) return value;
    if (!Array.isArray(value))
      return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, filter(one, setting)])) as Value;
    return value.flatMap((given: Item) => {
      const item = filter(given, setting);
      for (const name of item.audience ?? [])
        diagnostics.push(...checkAudiences([name], loaded.config.audiences, loaded.locate([setting], name)));
      // The label of a menu with nothing left in it would say what is missing.
      const isEmptied = given.items?.length && item.items?.length === 0 && !item.to && !item.href;
      return maySee(viewer, { audiences: item.audience }) && !isEmptied ? [item] : [];
    }) as Value;
  }
  const { navbar, footer, redirects } = loaded.config;
  const shown = {
    navbar: filter(navbar, 'navbar'),
    footer: filter(footer, 'footer'),
    redirects: filter(redirects, 'redirects'),
  };
  return { ...loaded, config: { ...loaded.config, ...shown } };
}
