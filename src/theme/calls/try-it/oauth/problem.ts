export type ProblemKind = 'client' | 'blocked' | 'insecure' | 'load' | 'network' | 'refused' | 'invalid';

/** Why there is no token. `detail` is a host, a URL or the provider's own words. */
export class Problem extends Error {
  readonly kind: ProblemKind;
  readonly detail: string;

  constructor(kind: ProblemKind, detail = '') {
    super(`${kind} ${detail}`);
    this.kind = kind;
    this.detail = detail;
  }
}
