import type { Element, ElementData, Parents, Root, RootContent } from 'hast';
import { VFile } from 'vfile';
import { escapeAttribute } from '../../shared/escape.ts';
import type { Location } from '../diagnostics.ts';
import { limits } from '../limits.ts';
import { forEachElement } from './nodes.ts';
import { tooDeep } from './refusal.ts';
import { standaloneElements, voidElements } from './scan/elements.ts';

let transform: ((tree: Root, file: VFile) => Root) | undefined;

/** Tags that the HTML parser would neither move nor close early, written with no attributes. */
const simpleTag = /^<(details|summary|kbd|b|i|u|em|strong|code|sub|sup|mark|small|br)>$/;

/** Runs rehype-raw, which is slow, only on the runs of siblings that hold raw HTML. */
export function parseRawHtml(parent: Parents, file: string): void {
  const children: RootContent[] = [];
  const open: string[] = [];
  let run: RootContent[] = [];
  for (const child of parent.children) {
    if (child.type !== 'raw' && open.length === 0) {
      if (child.type === 'element') parseRawHtml(child, file);
      children.push(child);
      continue;
    }
    run.push(child);
    if (child.type === 'raw') followTags(child.value, open);
    if (open.length > limits.markdownDepth) throw tooDeep({ file });
    if (open.length > 0) continue;
    for (const node of parseRun(run, file)) children.push(node);
    run = [];
  }
  parent.children = run.length > 0 ? children.concat(parseRun(run, file)) : children;
}

function parseRun(run: RootContent[], file: string): RootContent[] {
  const [first, last] = [run[0], run.at(-1)];
  const tagName = first?.type === 'raw' ? simpleTag.exec(first.value)?.[1] : undefined;
  if (tagName && last?.type === 'raw' && (tagName === 'br' || last.value === `</${tagName}>`)) {
    const element = { type: 'element', tagName, properties: {}, children: run.slice(1, -1) } as Element;
    parseRawHtml(element, file);
    return [element];
  }
  return parseHtml(run);
}

/** Tells `parseHtml` where a raw tag was typed. */
export function placeAttribute({ file, line, column }: Location): string {
  return ` data-gatefold-at="${line}:${column}:${escapeAttribute(file)}"`;
}

/** Parses the `raw` nodes among some siblings. The parser drops each element's `data`, so that is put back after it. */
export function parseHtml(nodes: RootContent[]): RootContent[] {
  transform ??= (require('rehype-raw') as typeof import('rehype-raw')).default();
  const kept: ElementData[] = [];
  forEachElement(nodes, ({ data, properties }) => {
    if (data) properties.dataGatefold = kept.push({ ...data, typed: undefined }) - 1;
  });
  // With the page's own file, each run would index all of its lines again.
  const { children } = transform({ type: 'root', children: nodes }, new VFile());
  forEachElement(children, (node) => {
    const { dataGatefold: index, dataGatefoldAt: place, ...properties } = node.properties;
    const [, line, column, file] = /^(\d+):(\d+):(.+)/s.exec(String(place)) ?? [];
    node.data = file ? { at: { file, line: Number(line), column: Number(column) } } : kept[Number(index)];
    node.properties = properties;
  });
  return children;
}

const tagOrScript = /<(script|style)\b.*?<\/\1>|<(\/?)([A-Za-z][\w-]*)/gis;

function followTags(html: string, open: string[]): void {
  for (const [, script, slash, typed = ''] of html.matchAll(tagOrScript)) {
    const name = typed.toLowerCase();
    if (script || voidElements.has(name)) continue;
    // These never nest: a second one ends the first.
    const repeats = open.includes(name) && (standaloneElements.has(name) || name === 'a' || name === 'option');
    if (!slash && !repeats) open.push(name);
    else if (slash && open.includes(name)) open.length = open.lastIndexOf(name);
    if (open.length > limits.markdownDepth) return;
  }
}
