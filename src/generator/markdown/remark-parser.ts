import type { List, Nodes, Root } from 'mdast';
import type { Parser, PluggableList, Processor } from 'unified';

/** Required, not imported: most sites never need them, and loading them takes longer than parsing a small site. */
export function remarkSyntax(): PluggableList {
  const plugins = [require('remark-parse'), require('remark-gfm'), require('remark-cjk-friendly')];
  return [...plugins.map((plugin) => plugin.default), mendTree];
}

function mendTree(this: Processor): void {
  const parse = this.parser as Parser<Root>;
  this.parser = (text, file) => {
    const tree = parse(text, file);
    mend(tree, text);
    return tree;
  };
}

/** Corrects three mistakes that remark-parse makes and satteri does not, so that both give the same tree. */
function mend(node: Nodes, text: string): void {
  if (!('children' in node)) return;
  // Blank lines after a quoted list are counted as being inside it.
  if (node.type === 'list') node.spread &&= hasGap(node);
  let from = node.position?.start.offset ?? 0;
  for (const [index, child] of node.children.entries()) {
    // The `git@host.example` of `ssh://git@host.example` is linked as a mail address.
    const previous = node.children[index - 1];
    if (child.type === 'link' && !child.position && previous?.type === 'text' && previous.value.endsWith('/')) {
      if (child.url.startsWith('mailto:')) node.children.splice(index, 1, ...(child.children as never[]));
    }
    // A bare URL that follows a bracket gets no position.
    if (child.type === 'link' && !child.position && node.position && child.children[0]?.type === 'text') {
      const found = text.slice(from, node.position.end.offset).indexOf(child.children[0].value);
      from += Math.max(0, found);
      const start = { ...node.position.start, offset: from };
      child.position = { start, end: { ...start, offset: from + 1 } };
    }
    from = child.position?.end.offset ?? from;
    mend(child, text);
  }
}

function hasGap({ children }: List): boolean {
  return children
    .slice(1)
    .some((item, index) => (item.position?.start.line ?? 0) - lastLine(children[index] ?? item) > 1);
}

function lastLine(node: Nodes): number {
  const last = node.type === 'list' || node.type === 'listItem' ? node.children.at(-1) : undefined;
  return last ? lastLine(last) : (node.position?.end.line ?? 0);
}
