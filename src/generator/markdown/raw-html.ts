import type { Parents, Root, RootContent } from 'hast';
import { voidElements } from './scan/elements.ts';

type Transform = ReturnType<typeof import('rehype-raw').default>;
type File = Parameters<Transform>[1];

let transform: Transform | undefined;

/** Runs rehype-raw, which is slow, only on the runs of siblings that hold raw HTML. */
export function parseRawHtml(parent: Parents, file: File): void {
  const children: RootContent[] = [];
  let run: RootContent[] = [];
  const open: string[] = [];
  const flush = (): void => {
    transform ??= (require('rehype-raw') as typeof import('rehype-raw')).default();
    const root: Root = { type: 'root', children: run };
    for (const child of transform(root, file).children) children.push(child);
    run = [];
  };
  for (const child of parent.children) {
    if (child.type !== 'raw' && open.length === 0) {
      if (child.type === 'element') parseRawHtml(child, file);
      children.push(child);
      continue;
    }
    run.push(child);
    if (child.type === 'raw') followTags(child.value, open);
    if (open.length === 0) flush();
  }
  if (run.length > 0) flush();
  parent.children = children;
}

function followTags(html: string, open: string[]): void {
  for (const [, slash, typed = ''] of html.matchAll(/<(\/?)([A-Za-z][\w-]*)/g)) {
    const name = typed.toLowerCase();
    if (!slash && !voidElements.has(name)) open.push(name);
    else if (slash && open.includes(name)) open.length = open.lastIndexOf(name);
  }
}
