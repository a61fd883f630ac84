import { numberOf, type OpenApiDocument } from '../openapi.ts';
import { declared } from './declared.ts';

/** The calls made in the window that `closes` at that time. */
export interface Count {
  used: number;
  closes: number;
}

export interface QuotaOptions {
  /** Calls allowed in one window, in place of the spec's `x-rate-limit`. 0 lifts the limit. */
  rateLimit?: number;
  /** The time, in milliseconds. */
  now?: () => number;
  /** A count to go on from, which is changed in place. */
  count?: Count;
}

export interface Quota {
  /** Counts a call, unless none is left. */
  take(): boolean;
  /** With `spent`, they are those of a caller who has no call left. */
  headers(spent?: boolean): Record<string, string>;
}

/** One count for all callers, over a window that opens with the first call. */
export function createQuota(document: OpenApiDocument, options: QuotaOptions): Quota {
  const { rateLimit, now = Date.now, count = { used: 0, closes: 0 } } = options;
  const rule = declared.rateLimit(document);
  const limit = rateLimit ?? numberOf(rule?.limit);
  if (!limit) return { take: () => true, headers: () => ({}) };
  const milliseconds = (numberOf(rule?.window) ?? 60) * 1000;
  const remaining = (): number => (now() < count.closes ? Math.max(limit - count.used, 0) : limit);
  return {
    take() {
      if (now() >= count.closes) Object.assign(count, { used: 0, closes: now() + milliseconds });
      if (count.used >= limit) return false;
      count.used++;
      return true;
    },
    headers(spent) {
      const left = spent ? 0 : remaining();
      const wait = left > 0 ? 0 : Math.ceil((now() < count.closes ? count.closes - now() : milliseconds) / 1000);
      const names = rule?.headers ?? (wait > 0 ? { retryAfter: 'Retry-After' } : {});
      const values: Record<string, number> = { limit, remaining: left, retryAfter: wait };
      return Object.fromEntries(Object.entries(names).map(([key, name]) => [name, String(values[key])]));
    },
  };
}
