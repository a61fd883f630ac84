import { numberOf, type OpenApiDocument } from '../openapi.ts';
import { declared } from './declared.ts';

export interface QuotaOptions {
  /** Calls allowed in one window, in place of the spec's `x-rate-limit`. 0 lifts the limit. */
  rateLimit?: number;
  /** The time, in milliseconds. */
  now?: () => number;
}

export interface Quota {
  /** Counts a call, unless none is left. */
  take(): boolean;
  headers(): Record<string, string>;
}

/** One count for all callers, over a window that opens with the first call. */
export function createQuota(document: OpenApiDocument, { rateLimit, now = Date.now }: QuotaOptions): Quota {
  const rule = declared.rateLimit(document);
  const limit = rateLimit ?? numberOf(rule?.limit);
  if (!limit) return { take: () => true, headers: () => ({}) };
  const milliseconds = (numberOf(rule?.window) ?? 60) * 1000;
  let used = 0;
  let closes = -Infinity;
  const remaining = (): number => (now() < closes ? limit - used : limit);
  return {
    take() {
      if (now() >= closes) [used, closes] = [0, now() + milliseconds];
      if (used >= limit) return false;
      used++;
      return true;
    },
    headers() {
      const left = remaining();
      const wait = left > 0 ? 0 : Math.ceil((closes - now()) / 1000);
      const names = rule?.headers ?? (wait > 0 ? { retryAfter: 'Retry-After' } : {});
      const values: Record<string, number> = { limit, remaining: left, retryAfter: wait };
      return Object.fromEntries(Object.entries(names).map(([key, name]) => [name, String(values[key])]));
    },
  };
}
