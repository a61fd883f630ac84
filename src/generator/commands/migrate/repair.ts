import { posix } from 'node:path';
import escapeRegExp from 'lodash-es/escapeRegExp.js';
import type { Diagnostic } from '../../diagnostics.ts';
import { isGuideFile } from '../../sources/layout.ts';
import { reachedFrom } from './files/code.ts';
import { type Move, note, placeOf, textAt } from './move.ts';
import { asOptions, asTexts, type Options } from './old/values.ts';
import { setAside, writePlaceholder } from './placeholder.ts';

const oldFileOf = (move: Move, place: string): string | undefined =>
  move.entries.get(place)?.source ?? move.sources.get(place);

function giveUpPage(move: Move, place: string, reason: string): void {
  const [file, text] = [oldFileOf(move, place), textAt(move, place)];
  const aside = setAside(move, place);
  writePlaceholder(move, place, text);
  note(
    move,
    file,
    `This page cannot be rendered, so a placeholder keeps its URL. ${reason.replace(/^This page cannot be rendered: /, '')}`,
    `Correct ${aside}, and put it in the placeholder's place.`,
  );
}

function giveUpEntry(move: Move, place: string, reason: string): void {
  const { name, source } = move.entries.get(place) ?? {};
  if (name === undefined) {
    giveUpPage(move, place, reason);
    return;
  }
  const places = [...move.entries].flatMap(([each, entry]) => (entry.name === name ? setAside(move, each) : []));
  const message = `<${name}> cannot be rendered, so guides show only its children. ${reason}`;
  note(move, source?.replace(/#\w+\.jsx$/, ''), message, `Correct it, and move back ${places.join(' and ')}.`);
}

/** The site's code is bundled as one, so a fault in a file is one in each page and component that imports it. */
function repairScript(move: Move, settings: Options, { file, message }: Diagnostic): boolean {
  const source = move.sources.get(file) ?? '';
  const reaches = (entry: string | undefined): boolean => reachedFrom(move, entry ?? '').has(source);
  const users = [...move.entries].filter(([place, entry]) => place === file || reaches(entry.source));
  for (const [place] of users)
    if (move.entries.has(place)) giveUpEntry(move, place, place === file ? message : `${file}: ${message}`);
  const lists = [
    [settings, 'customCss'],
    [asOptions(settings.docusaurus), 'clientModules'],
  ] as const;
  const dropped = lists.flatMap(([owner, key]) => {
    const faulty = asTexts(owner[key]).filter((path) => reaches(move.sources.get(path.slice(2))));
    for (const path of faulty)
      note(move, source, `${path} is left out. ${message}`, `Correct it, and add it to "${key}".`);
    if (faulty.length > 0) owner[key] = asTexts(owner[key]).filter((path) => !faulty.includes(path));
    return faulty;
  });
  return users.length + dropped.length > 0;
}

/** Docusaurus does not look at every image and embed, so one fault must not cost the rest of its page. */
function repairLine(move: Move, { code, file, line = 1, message }: Diagnostic): boolean {
  const lines = textAt(move, file).split('\n');
  const [, url] = (code === 'missing-image' && /"(.+?)"/.exec(message)) || [];
  const isEmbed = /^(?:unknown-(?:spec|schema|operation)|missing-partial)$/.test(code);
  const at = lines.findIndex((text, index) => index >= line - 1 && text.includes(url ?? '<'));
  if ((!url && !isEmbed) || at < 0) return false;
  const rest = lines.slice(at).join('\n');
  // The lines stay where they are, since other faults of this round name them.
  const repaired = url
    ? rest.replace(url, `pathname://${url}`)
    : rest.replace(/<[A-Z][^>]*\/>/, (tag) => tag.replace(/.+/g, ''));
  if (repaired === rest || rest.includes(`pathname://${url}`)) return false;
  move.files.set(file, [...lines.slice(0, at), repaired].join('\n'));
  note(
    move,
    oldFileOf(move, file),
    message,
    url ? `Correct the path in ${file}, and drop its "pathname://".` : `Put what the tag showed back in ${file}.`,
  );
  return true;
}

/** In React, `img/a.png` meant what a browser makes of it, and a missing image cost only itself. */
function repairImageInCode(move: Move, { code, file, message }: Diagnostic): boolean {
  const [, url] = (code === 'missing-image' && /"(.+?)"/.exec(message)) || [];
  const { source } = move.entries.get(file) ?? {};
  if (!url || !source) return false;
  const path = posix.join('/', url);
  const isStatic = move.files.has(`static${path}`);
  const typed = new RegExp(`(?<=["'\`])(?:${[url, path.slice(1)].map(escapeRegExp).join('|')})(?=["'\`])`, 'g');
  const places = [...reachedFrom(move, source)]
    .map((each) => placeOf(move, each))
    .filter((place) => /\.(?:[jt]sx?|json)$/.test(place) && textAt(move, place).match(typed));
  for (const place of places)
    move.files.set(
      place,
      textAt(move, place).replace(typed, () => (isStatic ? path : `pathname://${path}`)),
    );
  if (!isStatic && places.length > 0)
    note(move, source, message, `Correct the path in ${places[0]}, and drop its "pathname://".`);
  return places.length > 0;
}

/** Docusaurus does not look for the images that its config names. */
function dropMissingImage(move: Move, settings: Options, { code, message }: Diagnostic): boolean {
  const isNamed = (path: unknown): boolean => code === 'missing-image' && message.includes(`${path}"`);
  const slots: [Options, string][] = [
    [settings, 'favicon'],
    [settings, 'image'],
    [asOptions(settings.navbar), 'logo'],
    [asOptions(settings.footer), 'logo'],
  ];
  const missing = slots.filter(([owner, key]) => [owner[key], ...Object.values(asOptions(owner[key]))].some(isNamed));
  for (const [owner, key] of missing) {
    delete owner[key];
    note(move, undefined, message, `Add the file, and set "${key}" again.`);
  }
  return missing.length > 0;
}

function repairOne(move: Move, settings: Options, fault: Diagnostic): boolean {
  const { code, file, message } = fault;
  const [, component] = /<(\w+)>/.exec(code === 'render-failed' && isGuideFile(file) ? message : '') ?? [];
  const [culprit] =
    [...move.entries].find(([, { name }]) => name && (name === component || `${name}Island` === component)) ?? [];
  const specs = Object.entries(asOptions(settings.specs));
  const [specId] = specs.find(([, spec]) => asOptions(spec).file === file) ?? [];
  if (code === 'broken-link') {
    if (settings.onBrokenLinks !== 'warn') {
      note(
        move,
        undefined,
        'Some links are broken, so "onBrokenLinks" is now "warn".',
        'Mend those that "gatefold check" lists, and remove that setting.',
      );
    }
    settings.onBrokenLinks = 'warn';
  } else if (code === 'broken-anchor') settings.onBrokenAnchors = 'warn';
  else if (code === 'broken-markdown-link') settings.onBrokenMarkdownLinks = 'warn';
  else if (code === 'plugin-failed') {
    note(
      move,
      undefined,
      `The Markdown plugins are left out. ${message}`,
      'Add those that work without Docusaurus to site.config.ts.',
    );
    Object.assign(settings, { remarkPlugins: undefined, rehypePlugins: undefined });
  } else if (component) {
    if (culprit) giveUpEntry(move, culprit, message);
  } else if (repairImageInCode(move, fault) || repairScript(move, settings, fault)) return true;
  else if (file === 'site.config.ts') return dropMissingImage(move, settings, fault);
  else if (specId !== undefined) {
    if (code === 'duplicate-route') return false;
    note(move, oldFileOf(move, file), `This spec is left out. ${message}`, `${fault.remedy} Then add it to "specs".`);
    const { route } = asOptions(asOptions(settings.specs)[specId]);
    if (route) writePlaceholder(move, `pages${route}/index.md`);
    delete asOptions(settings.specs)[specId];
  } else if (!move.sources.has(file) || !move.files.has(file)) return false;
  else if (!isGuideFile(file) || /^duplicate-(?:route|id)$/.test(code)) {
    note(
      move,
      oldFileOf(move, file),
      `This file is left out. ${message}`,
      `${fault.remedy} It is now ${setAside(move, file)}.`,
    );
  } else if (!repairLine(move, fault)) giveUpPage(move, file, message);
  return true;
}

/** Changes the site so that it builds despite `faults`, and reports what that costs. False if nothing could be done. */
export function repair(move: Move, settings: Options, faults: Diagnostic[]): boolean {
  const seen = new Set<string>();
  // An image that several pages show is repaired once, in the code that they share.
  const isOpen = ({ code, file, message }: Diagnostic): boolean =>
    !move.files.has(`not-moved/${file}`) &&
    !(
      code === 'missing-image' &&
      move.entries.has(file) &&
      seen.size === seen.add(/"(.+?)"/.exec(message)?.[1] ?? '').size
    );
  // A page that is given up, or a spec that is, breaks links by itself. Those are looked at in the next round.
  const others = faults.filter(({ code }) => !code.startsWith('broken-') || code === 'broken-ref');
  const repairAll = (list: Diagnostic[]): boolean =>
    list.filter((fault) => isOpen(fault) && repairOne(move, settings, fault)).length > 0;
  return repairAll(others) || repairAll(faults.filter((fault) => !others.includes(fault)));
}

/** Gives up a component whose code throws as it loads. The bundle's fault does not say which, so each is tried alone. */
export async function repairLoading(
  move: Move,
  fails: (without: string[]) => Promise<Diagnostic | undefined>,
): Promise<boolean> {
  const names = new Set([...move.entries.values()].flatMap(({ name }) => name ?? []));
  const before = move.entries.size;
  for (const name of names) {
    const [own = ''] = [...move.entries].find(([, entry]) => entry.name === name) ?? [];
    const fault = await fails([...move.entries].flatMap(([place, entry]) => (entry.name === name ? [] : place)));
    if (fault) giveUpEntry(move, own, fault.message);
  }
  return move.entries.size < before;
}

/** Content is never run, so some of a guide may be missing though the site builds. That belongs in the report. */
export function noteLeftOut(move: Move, diagnostics: Diagnostic[]): void {
  for (const { code, file, message, remedy } of diagnostics) {
    if (/^(?:ignored-|unknown-component)/.test(code)) note(move, oldFileOf(move, file), message, remedy);
  }
}
