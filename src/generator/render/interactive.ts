import { readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import { addTo } from '../../shared/groups.ts';
import { remember } from '../../shared/memo.ts';
import { packageFile } from '../package.ts';
import { isInside } from '../paths.ts';
import type { Customisation } from './customisation.ts';

const directive = /^\s*["']use client["']/m;

/** State, an effect, a ref or an event handler: none does anything until React runs in the browser. */
const needsBrowser =
  /\buse(?:State|Reducer|Effect|LayoutEffect|SyncExternalStore|ActionState)\b|\bcomponentDidMount\b|\b(?:on[A-Z]\w*|ref)=\{|[{,]\s*on[A-Z]\w*:/;

/** The React pages that reach interactive code by some way that passes no island. Only these are sent to the browser. */
export function interactivePages(root: string, { inputs }: Metafile, { pages, islands }: Customisation): string[] {
  const real = (file: string): string => realpathSync(join(root, file));
  const stops = new Set(Object.values(islands).map(real));
  const answers = new Map<string, boolean>();
  const isInteractive = (input: string): boolean =>
    remember(answers, input, () => {
      // A module that a plugin made has no file.
      if (!/^[^:]*\.[cm]?[jt]sx?$/.test(input)) return false;
      const file = resolve(root, input);
      const code = readFileSync(file, 'utf8');
      return directive.test(code) || (!isInside(packageFile('src'), file) && needsBrowser.test(code));
    });
  const inputsOf = new Map<string, string[]>();
  for (const input of Object.keys(inputs)) addTo(inputsOf, resolve(root, input), input);
  return pages.filter((page) => {
    const reached = new Set(inputsOf.get(real(page)));
    for (const input of reached) {
      if (stops.has(resolve(root, input)) || /(?:^|\/)node_modules\/react(?:-dom)?\//.test(input)) continue;
      if (isInteractive(input)) return true;
      for (const { path, external } of inputs[input]?.imports ?? []) if (!external) reached.add(path);
    }
    return false;
  });
}
