import type { ReleaseMark } from '../../../shared/openapi/extensions.ts';
import { sunsetOf } from '../../../shared/openapi/sunset.ts';
import { textOfValue } from '../../../shared/openapi.ts';
import type { ApiBadge } from '../../../theme/model.ts';

/** The date from which something may be removed, and the release in which it came or last changed. */
export function lifetimeBadges(sunset: unknown, release: unknown): ApiBadge[] {
  const badges: ApiBadge[] = [];
  const mark = release as ReleaseMark | undefined;
  if (sunset) badges.push({ name: sunsetOf(sunset) ?? textOfValue(sunset), kind: 'sunset', before: false });
  if (mark?.name) badges.push({ name: mark.name, kind: mark.added ? 'added' : 'changed', before: false });
  return badges;
}
