/** Adds `wanted` to `taken`, with a number after it if need be. */
export function uniqueIn(taken: Set<string>, wanted: string, fold = (name: string): string => name): string {
  let name = wanted;
  for (let count = 2; taken.has(fold(name)); count++) name = `${wanted}-${count}`;
  taken.add(fold(name));
  return name;
}

/** A name as one step of a path. Different names stay different, and none holds a dot, a slash or a space. */
export function segmentOf(name: string): string {
  if (/^[\w-]+$/.test(name)) return name;
  return name.replace(/[^\p{L}\p{N}\p{M}_$@-]/gu, (character) => `~${character.codePointAt(0)?.toString(16)}~`) || '~';
}
