import slugify from 'slugify';
import { segmentOf, uniqueIn } from '../../shared/schema/segments.ts';

export { segmentOf, uniqueIn };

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
