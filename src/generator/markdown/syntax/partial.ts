import { posix } from 'node:path';
import type { RootContent } from 'mdast';
import { error, type Location } from '../../diagnostics.ts';
import { limits } from '../../limits.ts';
import { afterMove } from '../../sources/folder.ts';
import { splitFrontMatter } from '../front-matter/split.ts';
import { Refusal, tooLarge } from '../refusal.ts';
import { createSource, locate, type Source } from '../source.ts';
import { readTree } from '../tree.ts';
import type { Use } from './components.ts';
import { readProps } from './props.ts';

/** Each use costs at least this much of the size limit, so that tiny partials cannot multiply for long. */
const leastBytes = 1024;

/** A file that a guide imports. It counts towards the page's size. */
export function readImport(source: Source, path: string, at: Location): { file: string; text: string } | undefined {
  const { page } = source;
  const folder = posix.dirname(source.file);
  const fromRoot = /^(?:@site)?\//.exec(path)?.[0];
  const typed = fromRoot ? posix.normalize(path.slice(fromRoot.length)) : posix.join(folder, path);
  // A translation keeps its original's paths, those that lead out of the content folder too.
  const original = posix.join(`${folder}/`.replace(/(?<=^|\/)locales\/[^/]+\/(?=content\/)/, ''), path);
  const others = [fromRoot ? typed : original, afterMove(typed)].filter((other) => other !== typed);
  const exists = (candidate: string): boolean => page.read?.(candidate).text !== undefined;
  const file = (others.length > 0 && [typed, ...others].find(exists)) || typed;
  const found = page.read?.(file);
  if (found?.text === undefined) {
    const message = `The import "${path}" cannot be used. ${found?.problem ?? ''}`;
    page.diagnostics.push(error('missing-partial', at, message, found?.remedy ?? 'Correct the import.'));
    return undefined;
  }
  page.bytes += Math.max(leastBytes, Buffer.byteLength(found.text));
  if (page.bytes > limits.guideBytes) throw tooLarge(at);
  return { file, text: found.text };
}

/** The content of an imported `.md` or `.mdx` file. Its front matter is ignored. */
export function partial({ source, tag, span, children, inline, depth }: Use, path: string): RootContent[] {
  const { page } = source;
  const at = locate(source, tag.start);
  const found = readImport(source, path, at);
  if (!found) return children;
  const { file, text } = found;

  const chain = [file];
  for (let user: Source | undefined = source; user; user = user.parent) chain.unshift(user.file);
  if (chain.indexOf(file) < chain.length - 1) {
    throw new Refusal(
      error('partial-cycle', at, `A partial includes itself: ${chain.join(' → ')}.`, 'Remove one of these uses.'),
    );
  }
  if (chain.length - 1 > limits.partialDepth) {
    const message = `Partials are nested more than ${limits.partialDepth} levels deep.`;
    throw new Refusal(error('too-deep', at, message, 'Use the innermost partials from the page itself.'));
  }

  const inner = createSource(page, file, text, splitFrontMatter(text)?.bodyStart ?? 0);
  Object.assign(inner, { parent: source, props: readProps(source, tag) });
  source.cuts.push({ start: span.start, end: tag.end, partial: inner });
  if (span.end > tag.end)
    source.cuts.push({ start: source.draft.source.lastIndexOf('</', span.end - 1), end: span.end });
  const nodes = readTree(inner, file.endsWith('.mdx'), depth).children;
  const slot = nodes.findIndex((node) => node.type === 'paragraph' && isChildrenSlot(node.children));
  const content = slot < 0 ? [...nodes, ...children] : nodes.toSpliced(slot, 1, ...children);
  return inline && content.length === 1 && content[0]?.type === 'paragraph' ? content[0].children : content;
}

function isChildrenSlot([first, second]: RootContent[]): boolean {
  return !second && first?.type === 'text' && first.value === '{props.children}';
}

/** Fills in `{props.name}` with what the partial was given. */
export function fillProps(text: string, { props }: Source): string {
  if (!props) return text;
  return text.replace(/\{props\.(\w+)\}/g, (typed, name: string) =>
    Object.hasOwn(props, name) ? String(props[name]) : typed,
  );
}
