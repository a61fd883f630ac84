/** How far a request with no response got. */
export type Reach = 'notSent' | 'unknown' | 'received';

const reaches = {
  server: 'notSent',
  required: 'notSent',
  path: 'notSent',
  secret: 'notSent',
  method: 'notSent',
  mixed: 'notSent',
  policy: 'notSent',
  offline: 'notSent',
  load: 'notSent',
  network: 'unknown',
  cancelled: 'unknown',
  earlier: 'unknown',
  redirect: 'received',
} satisfies Record<string, Reach>;

export interface Failure {
  failure: keyof typeof reaches;
  name?: string;
  host?: string;
}

export function reachOf({ failure }: Failure): Reach {
  return reaches[failure];
}

/** Whether a request with this method only reads, so that sending it twice does no harm. */
export function isSafe(method: string): boolean {
  return /^(GET|HEAD|OPTIONS|QUERY|TRACE)$/.test(method);
}
