import { basename, dirname, join, posix } from 'node:path';
import { slug } from 'github-slugger';
import { isHidden } from '../../../gate/names.ts';
import { isElement } from '../../../markdown/scan/elements.ts';
import { isBuiltInModule } from '../../../markdown/syntax/index.ts';
import { isGuideFile } from '../../../sources/layout.ts';
import { decode, encodePath } from '../../../urls.ts';
import { carry, copy, type Move, pathFrom, placeOf, textAt } from '../move.ts';
import { isFile } from '../old/resolve.ts';
import { withoutCredentials } from '../specs/download.ts';
import { isUrl } from '../specs/remote.ts';
import { type Components, importedComponent, inlineComponent } from './components.ts';
import { repairPath, targetOf } from './paths.ts';
import { type Stretch, splitGuide } from './statements.ts';

/** A path with an extension, where a link, an attribute, an import or a key of the front matter has one. */
const path = /(?<=["'!<])[^"'!<>\n?#]+\.\w+(?=[?#"'>])|(?<=\(|: )[^\s"'()<>?#]+\.\w+(?=[?#)\s]|$)/g;

function repairPaths(move: Move, file: string, text: string, isImport: boolean): string {
  return text.replace(path, (typed) => {
    if (/^(?:\/|\w+:)/.test(typed) || typed.length > 500 || typed.includes('\0')) return typed;
    const target = targetOf(move, file, decode(typed));
    const reference = move.replaced.get(target);
    if (reference) return encodePath(reference);
    if (!isFile(target) || isHidden(pathFrom(move.old.root, target))) return typed;
    // A link to Markdown leads to a page or nowhere, so it takes no file along.
    if (!isGuideFile(target)) copy(move, target);
    else if (isImport) carry(move, target);
    else if (!move.files.has(placeOf(move, target))) return typed;
    const repaired = repairPath(move, file, decode(typed), target);
    if (repaired === decode(typed)) return typed;
    return typed === decode(typed) ? repaired : encodePath(repaired);
  });
}

/** The names that a statement binds, each with the module and member that it imports. */
function bindingsOf({ node }: Stretch): { local: string; from?: string; member?: string }[] {
  if (node?.type === 'ImportDeclaration') {
    return node.specifiers.map((specifier) => {
      const { imported } = specifier as { imported?: { name?: string } };
      const member = specifier.type === 'ImportNamespaceSpecifier' ? '*' : (imported?.name ?? 'default');
      return { local: specifier.local.name, from: String(node.source.value), member };
    });
  }
  const declaration = node?.type === 'ExportNamedDeclaration' ? node.declaration : undefined;
  if (declaration?.type !== 'VariableDeclaration') return declaration ? [{ local: declaration.id.name }] : [];
  return declaration.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? { local: id.name } : []));
}

const mentions = (text: string, name: string): boolean =>
  new RegExp(`(?<![\\w$])${name.replaceAll('$', '\\$')}(?![\\w$])`).test(text);

/** A statement, after those of the same guide that it needs. */
function withNeeds(statement: Stretch, statements: Stretch[]): string {
  const needed = new Set([statement]);
  for (const { text, node } of needed) {
    if (node?.type === 'ImportDeclaration') continue;
    for (const other of statements) if (bindingsOf(other).some(({ local }) => mentions(text, local))) needed.add(other);
  }
  return statements.flatMap((each) => (needed.has(each) ? each.text.trim() : [])).join('\n\n');
}

/** Redocusaurus's tags may take a URL, or a spec that the guide imports. Gatefold's take the id of one in the config. */
function nameSpecs(move: Move, file: string, text: string, statements: Stretch[]): string {
  // The look back is slow, so it is tried only where a prop starts.
  const prop = /\b(?=spec=|url=)(?<=<(?:Redoc|Api[A-Z]\w+)\s[^<>]*)(?:spec=\{(\w+)\}|url=["']([^"']+)["'])/g;
  return text.replace(prop, (typed, name: string | undefined, url: string | undefined, at: number) => {
    const tag = /^[^>]*/.exec(text.slice(text.lastIndexOf('<', at)))?.[0] ?? '';
    // Beside a spec, a URL only says where to download it.
    if (url && /\s(?:id|spec)=/.test(tag)) return '';
    const { from } = statements.flatMap(bindingsOf).find(({ local }) => local === name) ?? {};
    const target = from ? targetOf(move, file, from) : url && move.sources.get(posix.join('static', url));
    const source = url && isUrl(url) ? url : target && isFile(target) ? copy(move, target) : undefined;
    if (!source && !url) return typed;
    const id = slug(
      withoutCredentials(source ?? url ?? '')
        .replace(/^https?:\/\/|\W+/gi, ' ')
        .trim(),
    );
    if (source) move.guideSpecs.set(id, { source, namedIn: file });
    return `id="${id}"`;
  });
}

/** What a guide's imports and tags may stand for. */
export interface Replacements {
  components: Components;
  /** What takes the place of a generated page. */
  embedFor(target: string): string | undefined;
}

/** The names under which a guide imports generated pages, each with what takes its place. */
function embedsOf(move: Move, { embedFor }: Replacements, file: string, statements: Stretch[]): Map<string, string> {
  return new Map(
    statements.flatMap(bindingsOf).flatMap(({ local, from, member }) => {
      const embed = from && member === 'default' && embedFor(targetOf(move, file, from));
      return embed ? [[local, embed] as const] : [];
    }),
  );
}

/** Repairs a guide's paths, and makes a component of the site from each that it imports or defines. */
export function repairGuide(move: Move, replacements: Replacements, file: string): string {
  const { components } = replacements;
  const stretches = splitGuide(textAt(move, placeOf(move, file)));
  const statements = stretches.filter(({ kind }) => kind === 'statement');
  const prose = stretches.flatMap(({ kind, text }) => (kind === 'prose' ? text : [])).join('');
  const tags = new Set(Array.from(prose.matchAll(/<([A-Z][\w.]*)[\s/>]/g), ([, tag = '']) => tag));
  const renamed = new Map<string, string>();
  const embeds = embedsOf(move, replacements, file, statements);
  for (const tag of tags) {
    const [head, ...members] = tag.split('.');
    const statement = statements.find((each) => bindingsOf(each).some(({ local }) => local === head));
    const { from, member = '' } = (statement && bindingsOf(statement).find(({ local }) => local === head)) ?? {};
    if (!statement) components.useGlobal(tag);
    else if (from === undefined) {
      // It stands for a script beside the guide, so its relative imports mean the same.
      const script = join(dirname(file), `${basename(file)}#${tag}.jsx`);
      const code = `${withNeeds(statement, statements)}\n\nexport default ${tag};\n`;
      renamed.set(tag, inlineComponent(move, components, tag, script, code));
    } else if (!isGuideFile(from) && !from.endsWith('.svg') && !isBuiltInModule(from)) {
      renamed.set(tag, importedComponent(move, components, tag, { file, from, members: [member, ...members] }));
    }
  }
  // MDX takes any name for an element, and Gatefold shows one that HTML lacks as text.
  for (const [, name = ''] of prose.matchAll(/<\/([a-z][a-z\d]*)>/g)) {
    if (!isElement(name) && !/<(?:svg|math)\b/.test(prose)) renamed.set(name, 'span');
  }
  const isMoved = (statement: Stretch): boolean => {
    const names = bindingsOf(statement).map(({ local }) => local);
    if (names.some((name) => embeds.has(name))) return true;
    const isComponent = (name: string): boolean => [...renamed.keys()].some((tag) => tag.split('.')[0] === name);
    return statement.node?.type !== 'ImportDeclaration' && names.length > 0 && names.every(isComponent);
  };
  return stretches
    .map((stretch) => {
      if (stretch.kind === 'code') return stretch.text;
      if (stretch.kind === 'statement') return isMoved(stretch) ? '' : repairPaths(move, file, stretch.text, true);
      const text = stretch.text
        .replace(/<(\w+)\s*(?:\/>|>\s*<\/\1>)/g, (typed, tag) => embeds.get(tag) ?? typed)
        .replace(/(?<=<\/?)[A-Za-z][\w.]*(?=[\s/>])/g, (tag) => renamed.get(tag) ?? tag);
      return repairPaths(move, file, nameSpecs(move, file, text, statements), false);
    })
    .join('');
}
