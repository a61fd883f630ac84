import type { Element, Parents, Root, RootContent } from 'hast';
import { VFile } from 'vfile';
import { limits } from '../limits.ts';
import { standaloneElements, voidElements } from './scan/elements.ts';

let transform: ((tree: Root, file: VFile) => Root) | undefined;

/** Tags that the HTML parser would neither move nor close early, written with no attributes. */
const simpleTag = /^<(details|summary|kbd|b|i|u|em|strong|code|sub|sup|mark|small|br)>$/;

/** Runs rehype-raw, which is slow, only on the runs of siblings that hold raw HTML. */
export function parseRawHtml(parent: Parents): void {
  const children: RootContent[] = [];
  const open: string[] = [];
  let run: RootContent[] = [];
  for (const child of parent.children) {
    if (child.type !== 'raw' && open.length === 0) {
      if (child.type === 'element') parseRawHtml(child);
      children.push(child);
      continue;
    }
    run.push(child);
    if (child.type === 'raw') followTags(child.value, open);
    if (open.length > 0) continue;
    for (const node of parseRun(run)) children.push(node);
    run = [];
  }
  parent.children = run.length > 0 ? children.concat(parseRun(run)) : children;
}

function parseRun(run: RootContent[]): RootContent[] {
  const [first, last] = [run[0], run.at(-1)];
  const tagName = first?.type === 'raw' ? simpleTag.exec(first.value)?.[1] : undefined;
  if (tagName && last?.type === 'raw' && (tagName === 'br' || last.value === `</${tagName}>`)) {
    const element = { type: 'element', tagName, properties: {}, children: run.slice(1, -1) } as Element;
    parseRawHtml(element);
    return [element];
  }
  transform ??= (require('rehype-raw') as typeof import('rehype-raw')).default();
  // With the page's own file, each run would index all of its lines again.
  return transform({ type: 'root', children: run }, new VFile()).children;
}

function followTags(html: string, open: string[]): void {
  for (const [, slash, typed = ''] of html.matchAll(/<(\/?)([A-Za-z][\w-]*)/g)) {
    const name = typed.toLowerCase();
    if (!slash && !voidElements.has(name) && !(standaloneElements.has(name) && open.includes(name))) open.push(name);
    else if (slash && open.includes(name)) open.length = open.lastIndexOf(name);
    if (open.length > 3 * limits.markdownDepth) throw new RangeError('The HTML is too deep for the call stack.');
  }
}
