/** The keys that lead to each of some objects in a document, from one walk. */
export function pathsTo(document: object, wanted: Set<unknown>): Map<unknown, string[]> {
  const found = new Map<unknown, string[]>();
  const path: string[] = [];
  const visit = (node: Record<string, unknown>): void => {
    if (wanted.has(node) && !found.has(node)) found.set(node, [...path]);
    for (const key in node) {
      const member = node[key];
      if (typeof member !== 'object' || member === null) continue;
      path.push(key);
      visit(member as Record<string, unknown>);
      path.pop();
    }
  };
  if (wanted.size > 0) visit(document as Record<string, unknown>);
  return found;
}

/** Whether any object in a document has this key. */
export function hasKey(node: unknown, wanted: string): boolean {
  if (typeof node !== 'object' || node === null) return false;
  for (const key in node) if (key === wanted || hasKey((node as Record<string, unknown>)[key], wanted)) return true;
  return false;
}
