import type { Source } from '../source.ts';
import { type BuiltIn, findBuiltIn } from '../syntax/index.ts';
import { isElement } from './elements.ts';
import { occursFrom, type Scanner } from './scanner.ts';
import type { Tag } from './tag.ts';

function builtIn({ context, imports, undefinedTags }: Source, name: string): BuiltIn | undefined {
  const from = imports.get(name)?.from;
  const found = findBuiltIn(context, name, from);
  return found?.needsImport && from === undefined && !undefinedTags.has(name) ? undefined : found;
}

/** In MDX, a capitalised tag that is closed is a component even if nothing defines it. `List<Track>` is never closed. */
export function noteUndefinedTag(scanner: Scanner, { name, closing, selfClosing, end }: Tag): void {
  if (!scanner.source.mdx || closing || !/^[A-Z]/.test(name) || isElement(name)) return;
  if (selfClosing || occursFrom(scanner, `</${name}>`, end)) scanner.source.undefinedTags.add(name);
}

export function isComponent(source: Source, name: string): boolean {
  if (!/^[A-Z]/.test(name)) return false;
  const [root = ''] = name.split('.');
  if (source.imports.has(root) || source.exports.has(root) || source.undefinedTags.has(name)) return true;
  return source.context.components.includes(name) || !!builtIn(source, name);
}

export function holdsCode(source: Source, name: string): boolean {
  return builtIn(source, name)?.holds === 'code';
}

/** Whether a component is a block even when it shares its line with text. */
export function holdsBlocks(source: Source, name: string): boolean {
  const found = builtIn(source, name);
  return !!found && found.holds !== 'text';
}
