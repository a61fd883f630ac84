import { partNames } from '../../theme/parts.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { Customisation } from './bundle.ts';

/** Finds the React files in `theme/`. A name that starts with a capital is a component; others are its helpers. */
export function findCustomisation(folder: SiteFolder): { custom: Customisation; diagnostics: Diagnostic[] } {
  const filesIn = (path: string): Record<string, string> =>
    Object.fromEntries(
      folder.names(path).flatMap((file) => {
        const name = /^([A-Z]\w*)\.[jt]sx$/.exec(file)?.[1];
        return name ? [[name, `${path}/${file}`]] : [];
      }),
    );
  const custom = {
    parts: filesIn('theme'),
    components: filesIn('theme/components'),
    islands: filesIn('theme/islands'),
  };
  const diagnostics: Diagnostic[] = [];
  for (const [name, file] of Object.entries(custom.parts)) {
    if ((partNames as readonly string[]).includes(name)) continue;
    const remedy = suggest(
      name,
      partNames,
      `The parts are ${partNames.join(', ')}. Your own components go in theme/components/.`,
    );
    diagnostics.push(error('unknown-part', { file }, `The theme has no replaceable part "${name}".`, remedy));
  }
  for (const [name, file] of Object.entries(custom.islands)) {
    const twin = custom.components[name];
    if (twin)
      diagnostics.push(error('duplicate-component', { file }, `${twin} has the same name.`, 'Rename one of them.'));
  }
  return { custom, diagnostics };
}
