/** The words after a fence's language. A bare word has the value "", and a brace range has the name "{}". */
export function readMeta(meta: string): Map<string, string> {
  const words = new Map<string, string>();
  if (!meta) return words;
  const word = /\{([\d,\s-]+)\}|([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\{[^}]*\}|\S*)))?/g;
  for (const [, range, name = '{}', double, single, bare] of meta.matchAll(word)) {
    words.set(name, range ?? double ?? single ?? bare ?? '');
  }
  return words;
}
