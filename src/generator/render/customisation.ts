import type { Theme } from '../../theme/model.ts';
import { isComponent, partNames } from '../../theme/parts.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { listReactPages } from '../sources/standalone.ts';

/** A site's own React files, each a path by its name. */
export type Customisation = Record<keyof Theme['custom'], Record<string, string>> & {
  /** The React files of `pages/`, and their translations. */
  pages: string[];
};

const extensions = ['tsx', 'jsx', 'js'];

const isPart = (name: string): boolean => (partNames as readonly string[]).includes(name);

/** `Name.tsx` and `Name/index.tsx`. A name that starts with a capital is a component, and others are its helpers. */
function componentsIn(folder: SiteFolder, path: string): { name: string; file: string }[] {
  return folder.names(path).flatMap((entry) => {
    const [, name, extension] = /^([A-Z]\w*)(?:\.(\w+))?$/.exec(entry) ?? [];
    if (!name) return [];
    if (extension) return extensions.includes(extension) ? [{ name, file: `${path}/${entry}` }] : [];
    const files = extensions.map((each) => `${path}/${name}/index.${each}`);
    return files.filter((file) => folder.isFile(file)).map((file) => ({ name, file }));
  });
}

/** Finds the React files in `theme/` and `pages/`. */
export function findCustomisation(
  folder: SiteFolder,
  config: Config,
): { custom: Customisation; diagnostics: Diagnostic[] } {
  const custom: Customisation = { parts: {}, components: {}, islands: {}, pages: listReactPages(folder, config) };
  const diagnostics: Diagnostic[] = [];
  function add(kind: keyof Theme['custom'], name: string, file: string): void {
    const other = kind === 'parts' ? custom.parts[name] : (custom.components[name] ?? custom.islands[name]);
    if (!other) custom[kind][name] = file;
    else diagnostics.push(error('duplicate-component', { file }, `${other} has the same name.`, 'Rename one of them.'));
  }
  for (const { name, file } of componentsIn(folder, 'theme')) {
    if (isPart(name)) add('parts', name, file);
    // A folder or a plain script of any other name may be a helper.
    else if (/^theme\/\w+\.[jt]sx$/.test(file)) {
      const otherwise = `The parts are ${partNames.join(', ')}. Your own components go in theme/components/.`;
      const remedy = suggest(name, partNames, otherwise);
      diagnostics.push(error('unknown-part', { file }, `The theme has no replaceable part "${name}".`, remedy));
    }
  }
  for (const kind of ['components', 'islands'] as const) {
    for (const { name, file } of componentsIn(folder, `theme/${kind}`)) add(kind, name, file);
  }
  return { custom, diagnostics };
}

/** Reports each of the site's files whose default export is missing, or is no component. */
export function checkExports(custom: Customisation, loaded: Theme['custom']): Diagnostic[] {
  return (['parts', 'components', 'islands'] as const).flatMap((kind) =>
    Object.entries(custom[kind]).flatMap(([name, file]) => {
      if (isComponent(loaded[kind][name])) return [];
      const remedy = `Write "export default function ${name}(props) {…}". If this file is a helper, start its name with a small letter.`;
      return [error('invalid-script', { file }, 'This file has no React component as its default export.', remedy)];
    }),
  );
}
