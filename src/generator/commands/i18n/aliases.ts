import { Alias, type Document, type Node, visit } from 'yaml';

const commentsOf = ({ comment, commentBefore }: Node): Partial<Node> => ({ comment, commentBefore });

/** Gives each alias a copy of what it names, anchor included, so that entries can be edited and moved one by one. */
export function expandAliases(document: Document): void {
  const anchored = new Map<string, Node>();
  visit(document, {
    Alias(_, alias) {
      const copy = anchored.get(alias.source)?.clone() as Node | undefined;
      return copy && Object.assign(copy, commentsOf(alias));
    },
    Value(_, node) {
      if (node.anchor) anchored.set(node.anchor, node);
    },
  });
}

/** Turns those copies back into aliases, wherever they still equal the last value that had their anchor. */
export function restoreAliases(document: Document): void {
  const anchored = new Map<string, string>();
  visit(document, {
    Value(_, node) {
      if (!node.anchor) return undefined;
      const value = JSON.stringify(node.toJSON());
      if (anchored.get(node.anchor) === value) return Object.assign(new Alias(node.anchor), commentsOf(node));
      anchored.set(node.anchor, value);
      return undefined;
    },
  });
}
