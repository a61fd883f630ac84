import { join, resolve } from 'node:path';
import { carryModule } from '../files/code.ts';
import { listFiles, type Move, note, pathFrom, placeOf, textAt } from '../move.ts';
import { isFile, packageOf, specifierOf } from '../old/resolve.ts';
import { pluginsNamed } from '../old/site.ts';
import { asList, asOptions, asTexts, type Options, pick } from '../old/values.ts';

function moveSheet(move: Move, typed: string): string[] {
  const file = resolve(move.old.root, typed);
  if (isFile(file) && !specifierOf(file)) return [`./${placeOf(move, carryModule(move, file))}`];
  const specifier = specifierOf(file) ?? typed;
  if (/^[./]/.test(specifier)) return [];
  move.packages.set(packageOf(specifier), join(move.old.root, move.old.file));
  return [specifier];
}

/** The brand's colours, from Infima's variable. */
function colorsOf(css: string): Options | undefined {
  const found = [...css.matchAll(/([^{}]*)\{[^{}]*--ifm-color-primary:\s*#([\da-f]{6}|[\da-f]{3})\b/gi)];
  const [light, dark] = [false, true].map((isDark) => {
    const digits = found.findLast(([, selector = '']) => /data-theme=["']?dark/.test(selector) === isDark)?.[2];
    return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  });
  return light ? { light, dark: dark ?? light } : undefined;
}

export function styleSettings(move: Move): Options {
  const listed = pluginsNamed(move.old, 'theme-classic').flatMap(({ customCss }) => asTexts(customCss));
  const modules = asTexts(move.old.config.clientModules);
  const isSheet = (path: string): boolean => /\.(?:css|s[ac]ss)$/.test(path);
  for (const path of modules.filter((each) => !isSheet(each))) {
    note(
      move,
      resolve(move.old.root, path),
      'Gatefold runs no client modules.',
      'Put the code in static/, and list it in "scripts".',
    );
  }
  const customCss = [...listed, ...modules.filter(isSheet)].flatMap((typed) => moveSheet(move, typed));
  return { colors: colorsOf(customCss.map((sheet) => textAt(move, sheet.slice(2))).join('\n')), customCss };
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
