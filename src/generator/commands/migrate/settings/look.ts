import { join, resolve } from 'node:path';
import { carryModule, reachedFrom } from '../files/code.ts';
import { listFiles, type Move, note, pathFrom, placeOf, textAt } from '../move.ts';
import { findModule, packageOf, specifierOf } from '../old/resolve.ts';
import { pluginsNamed } from '../old/site.ts';
import { asList, asOptions, asTexts, type Options, pick } from '../old/values.ts';

/** Carries a style sheet or a script that the config names, and gives its name in the new config. */
function moveListed(move: Move, typed: string): string[] {
  const file = resolve(move.old.root, typed);
  const found = findModule(file);
  if (found && !specifierOf(found)) return [`./${placeOf(move, carryModule(move, found))}`];
  const specifier = specifierOf(file) ?? typed;
  if (/^[./]/.test(specifier)) return [];
  move.packages.set(packageOf(specifier), join(move.old.root, move.old.file));
  return [specifier];
}

const infimaBlue = '#3578e5';

/** The brand's colours, from Infima's variable. */
function colorsOf(css: string): Options | undefined {
  if (!css.includes('--ifm-color-primary:')) return { light: infimaBlue, dark: infimaBlue };
  const found = [...css.matchAll(/([^{}]*)\{[^{}]*--ifm-color-primary:\s*#([\da-f]{6}|[\da-f]{3})\b/gi)];
  const [light, dark] = [false, true].map((isDark) => {
    const digits = found.findLast(([, selector = '']) => /data-theme=["']?dark/.test(selector) === isDark)?.[2];
    return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  });
  return light ? { light, dark: dark ?? light } : undefined;
}

const isSheet = (path: string): boolean => /\.(?:css|s[ac]ss)$/.test(path);

export function styleSettings(move: Move): Options {
  const listed = pluginsNamed(move.old, 'theme-classic').flatMap(({ customCss }) => asTexts(customCss));
  const modules = asTexts(move.old.config.clientModules).filter(isSheet);
  const customCss = [...listed, ...modules].flatMap((typed) => moveListed(move, typed));
  return { colors: colorsOf(customCss.map((sheet) => textAt(move, sheet.slice(2))).join('\n')), customCss };
}

export function moveClientModules(move: Move): string[] {
  const scripts = asTexts(move.old.config.clientModules).filter((path) => !isSheet(path));
  return scripts.flatMap((typed) => moveListed(move, typed));
}

/** A client module's script cannot bring a style sheet, so the config lists those that it imports. */
export function addSheetsOfClientModules(move: Move, settings: Options): void {
  const scripts = asTexts(asOptions(settings.docusaurus).clientModules).flatMap(
    (path) => move.sources.get(path.slice(2)) ?? [],
  );
  const reached = scripts.flatMap((script) => [...reachedFrom(move, script)]).filter((file) => !isSheet(file));
  const sheets = reached.flatMap((file) => move.imports.get(file) ?? []).filter(isSheet);
  if (sheets.length > 0)
    settings.customCss = [
      ...new Set([...asTexts(settings.customCss), ...sheets.map((file) => `./${placeOf(move, file)}`)]),
    ];
}

/** Tailwind makes its rules from the classes that a site uses, in a step that Gatefold does not have. */
export function noteTailwind(move: Move): void {
  for (const [place, file] of move.sources) {
    if (!place.endsWith('.css') || !/@tailwind\b|@import\s+["']tailwindcss\b|@apply\b/.test(textAt(move, place)))
      continue;
    const built = place.replace(/(?=(?:\.module)?\.css$)/, '.built');
    const remedy = `Run Tailwind's own command before each build, with "-i ${place} -o ${built}", and use that file in this one's place. Have it scan content/, pages/, src/ and theme/.`;
    note(move, file, 'Gatefold does not run Tailwind, so its classes and "@apply" rules have no effect.', remedy);
  }
}

/** The site's own tags, and those that its Google plugins wrote. */
export function headSettings({ old }: Move): Options {
  const script = (innerHTML: string): Options => ({ tagName: 'script', innerHTML });
  const layer = 'window.dataLayer=window.dataLayer||[];';
  const gtag = pluginsNamed(old, 'google-gtag').flatMap(({ trackingID, anonymizeIP }) =>
    asTexts(trackingID).map((id) => ({
      path: `gtag/js?id=${encodeURIComponent(id)}`,
      code: `function gtag(){dataLayer.push(arguments)}gtag('js',new Date());gtag('config',${JSON.stringify(id)},{anonymize_ip:${anonymizeIP === true}})`,
    })),
  );
  const managers = pluginsNamed(old, 'google-tag-manager').map(({ containerId }) => ({
    path: `gtm.js?id=${encodeURIComponent(`${containerId}`)}`,
    code: "dataLayer.push({'gtm.start':Date.now(),event:'gtm.js'})",
  }));
  const trackers = [...gtag, ...managers];
  return {
    ...pick(old.themeConfig, ['metadata']),
    headTags: [...asList(old.config.headTags), ...trackers.map(({ code }) => script(layer + code))],
    scripts: [
      ...asList(old.config.scripts),
      ...trackers.map(({ path }) => ({ src: `https://www.googletagmanager.com/${path}`, async: true })),
    ],
    stylesheets: asList(old.config.stylesheets),
    announcementBar: old.themeConfig.announcementBar,
    mermaid: old.themeConfig.mermaid && pick(asOptions(old.themeConfig.mermaid), ['theme', 'options']),
  };
}

/** Reports the files of `src/theme/` that no page or guide imports: they replaced parts of Docusaurus's theme. */
export function noteSwizzledFiles(move: Move): void {
  const folder = join(move.old.root, 'src/theme');
  const unused = listFiles(move, folder).filter((file) => /\.[jt]sx?$/.test(file) && !move.toRepair.has(file));
  const parts = new Map(unused.toReversed().map((file) => [/^[^./]*/.exec(pathFrom(folder, file))?.[0], file]));
  for (const [name, file] of parts) {
    if (name === 'MDXComponents') continue;
    const remedy = 'If you still need the change, make it in a part in theme/ or in CSS. Then delete this file.';
    note(move, file, `This changed Docusaurus's ${name}, and has no effect in Gatefold.`, remedy);
  }
}
