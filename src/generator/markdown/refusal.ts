import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { limits } from '../limits.ts';

/** Stops the parse of a file that is past a limit. It never leaves this folder: callers get the diagnostic. */
export class Refusal extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

export function tooDeep(at: Location): Refusal {
  const message = `The content is nested more than ${limits.markdownDepth} levels deep.`;
  return new Refusal(error('too-deep', at, message, 'Flatten the quotes, lists, admonitions or tags here.'));
}

export function tooLarge(at: Location): Refusal {
  const message = `The page, with its partials, is larger than ${limits.guideBytes / 1024 / 1024} MB.`;
  return new Refusal(error('too-large', at, message, 'Split it into several pages.'));
}
