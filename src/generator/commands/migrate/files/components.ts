import { join } from 'node:path';
import { isBuiltInName } from '../../../markdown/syntax/index.ts';
import { type Move, placeOf, textAt } from '../move.ts';
import { findModule } from '../old/resolve.ts';
import { carryModule, followImport, reachedFrom, repairCode } from './code.ts';

/** The components that guides use. In Docusaurus each guide names its own, and in Gatefold a name is the whole site's. */
export interface Components {
  /** By tag: the code of its file in `theme/`, and the old file that it comes from. */
  all: Map<string, { code: string; source: string; isPackage?: boolean }>;
  /** A guide uses a tag that it does not import. */
  useGlobal(tag: string): void;
}

/** Gives a component the tag that it had, unless another has that. */
function add(
  components: Components,
  tag: string,
  component: NonNullable<ReturnType<Components['all']['get']>>,
): string {
  const plain = tag.replaceAll('.', '');
  const wanted = isBuiltInName(plain) ? `Site${plain}` : plain;
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${wanted}${count}`;
    const known = components.all.get(name);
    if (!known) components.all.set(name, component);
    if (!known || known.code === component.code) return name;
  }
}

function reexport(from: string, members: string[]): string {
  const [first = 'default', ...rest] = members.filter((member) => member !== '*');
  const named = first === 'default' ? 'Component' : `{ ${first} as Component }`;
  return `import ${named} from '${from}';\n\nexport default ${['Component', ...rest].join('.')};\n`;
}

export function importedComponent(
  move: Move,
  components: Components,
  tag: string,
  { file, from, members }: { file: string; from: string; members: string[] },
): string {
  const { specifier, target } = followImport(move, file, from);
  const code = reexport(target ? `@site/${placeOf(move, target)}` : specifier, members);
  return add(components, tag, { code, source: target ?? file, isPackage: !target && !/^@theme/.test(from) });
}

/** A component that a guide defines. `script` is the path that its code would have had as a file. */
export function inlineComponent(move: Move, components: Components, tag: string, script: string, code: string): string {
  move.places.set(script, `theme/components/${tag}.jsx`);
  const withReact =
    /\bReact\./.test(code) && !/\bReact\b.* from/.test(code) ? `import React from 'react';\n${code}` : code;
  return add(components, tag, { code: repairCode(move, script, withReact), source: script });
}

/** Those of `src/theme/MDXComponents` are found when a guide uses them. */
export function createComponents(move: Move): Components {
  const file = findModule(join(move.old.root, 'src/theme/MDXComponents'));
  const text = file ? textAt(move, placeOf(move, file)) : '';
  const components: Components = {
    all: new Map(),
    useGlobal(tag) {
      const key = new RegExp(`[{,]\\s*(?://.*\\s+)*["']?${tag}["']?\\s*(?::\\s*(\\w+)\\s*[,}]|[,}:(]|//)`, 'g');
      const entry = [...text.matchAll(key)].at(-1);
      if (!file || !entry || tag.includes('.') || components.all.has(tag)) return;
      const local = entry[1] ?? tag;
      const [, names = '', from] =
        new RegExp(`import\\s+([^;'"]*\\b${local}\\b[^;'"]*)from\\s*["']([^"']+)`).exec(text) ?? [];
      if (from && isBuiltInName(tag) && !/^\.|^@site/.test(from)) return;
      // An import of its own file spares each page the other components, and their faults.
      const member = new RegExp(`\\{[^}]*?(?:(\\w+)\\s+as\\s+)?\\b${local}\\b`).exec(names);
      const found =
        from === undefined ? { specifier: '', target: carryModule(move, file) } : followImport(move, file, from);
      const members = from === undefined ? ['default', tag] : [member ? (member[1] ?? local) : 'default'];
      const code = reexport(found.target ? `@site/${placeOf(move, found.target)}` : found.specifier, members);
      components.all.set(tag, { code, source: found.target ?? file, isPackage: !found.target });
    },
  };
  return components;
}

/** State, effects and handlers, which work only where the browser runs the component too. */
const interactive =
  /\buse(?:State|Reducer|Effect|LayoutEffect|ColorMode|IsBrowser)\b|\bon[A-Z]\w*=\{|BrowserOnly|this\.setState/;

/** The supplied modules that ask for the locale, which an island does not know. */
const needsLocale = /@docusaurus\/(?:Link|Translate|router|useBaseUrl|useDocusaurusContext)/;

/** Writes each component's file, once all that it imports is known. */
export function writeComponents(move: Move, { all }: Components): void {
  for (const [name, { code, source, isPackage }] of all) {
    const scripts = [...reachedFrom(move, source)].filter((file) => /\.[cm]?[jt]sx?$/.test(file));
    const text = [code, ...scripts.map((file) => textAt(move, placeOf(move, file)))].join('\n');
    const write = (place: string, content: string): void => {
      move.files.set(`theme/${place}.jsx`, content);
      move.entries.set(`theme/${place}.jsx`, { source, name });
    };
    if (!isPackage && !interactive.test(text)) write(`components/${name}`, code);
    else if (!needsLocale.test(text)) write(`islands/${name}`, code);
    else {
      const importOf = (helper: string): string => `import { ${helper} } from 'gatefold/docusaurus/locale';\n`;
      write(
        `islands/${name}Island`,
        importOf('takeLocale') + code.replace(/(?<=export default )(.+);\n$/, 'takeLocale($1);\n'),
      );
      write(
        `components/${name}`,
        `${importOf('giveLocale')}import Island from '../islands/${name}Island.jsx';\n\nexport default giveLocale(Island);\n`,
      );
    }
  }
}
