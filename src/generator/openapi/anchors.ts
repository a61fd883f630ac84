import slugify from 'slugify';

/** Adds `wanted` to `taken`, with a number after it if need be. */
export function uniqueIn(taken: Set<string>, wanted: string, fold = (name: string): string => name): string {
  let name = wanted;
  for (let count = 2; taken.has(fold(name)); count++) name = `${wanted}-${count}`;
  taken.add(fold(name));
  return name;
}

/** A name as one step of an anchor. Different names stay different, and none holds a dot, a slash or a space. */
export function segmentOf(name: string): string {
  if (/^[\w-]+$/.test(name)) return name;
  return name.replace(/[^\p{L}\p{N}\p{M}_$@-]/gu, (character) => `~${character.codePointAt(0)?.toString(16)}~`) || '~';
}

/** Windows refuses the device names, and a static host gives `index` a meaning. */
const reserved = /^(index|con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name as one step of a route. Routes differ even where letter case is ignored, as on many file systems. */
export function routeStep(taken: Set<string>, name: string): string {
  const words = name.normalize().match(/[\p{L}\p{N}\p{M}_]+/gu) ?? ['untitled'];
  let step = '';
  for (const character of words.join('-')) if (Buffer.byteLength(step) < 160) step += character;
  return uniqueIn(taken, reserved.test(step) ? `${step}-1` : step, (text) => text.toLowerCase());
}

/** The slug of Redoc's fragments. It keeps letter case, and drops what has no Latin spelling unless nothing is left. */
export function redocSlug(text: string): string {
  const composed = text.normalize();
  const lowered = composed.trim().toLowerCase();
  return slugify(composed) || lowered.replace(/[\s-]+/g, '-') || 'untitled';
}
