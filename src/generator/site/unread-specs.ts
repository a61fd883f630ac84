// A spec that cannot be read fails the build with its own error. Each link into it would then be reported too, with a
// wrong remedy, and bury that error. So such links and embeds are judged once the spec can be read.
import { type Diagnostic, hasErrors } from '../diagnostics.ts';
import type { VersionFiles } from '../load/scan.ts';
import type { Sources } from '../load/sources.ts';
import { decode, joinRoute, routeBelow, routeKey } from '../urls.ts';

function unreadSpecs(sources: Sources): { id: string; route?: string }[] {
  if (!hasErrors(sources.diagnostics)) return [];
  const { config, versions, specSettings } = sources;
  const { specs } = sources.specsOf(versions[0] as VersionFiles, config.locales[0] as string);
  return Object.entries({ ...config.specs, ...specSettings })
    .filter(([id, spec]) => !specs.has(id) && !sources.isWithheld(spec))
    .map(([id, { route }]) => ({ id, route }));
}

/** `url` is a link as typed: `api:main/getArtist`, or a path. */
export function leadsIntoUnreadSpec(url: string, sources: Sources): boolean {
  const path = decode(url.replace(/[?#].*/s, ''));
  return unreadSpecs(sources).some(
    ({ id, route }) =>
      `${path}/`.startsWith(`api:${id}/`) ||
      (route !== undefined && routeBelow(routeKey(joinRoute(route)), path) !== undefined),
  );
}

export function withoutUnreadEmbeds(diagnostics: Diagnostic[], sources: Sources): Diagnostic[] {
  return diagnostics.filter(({ code }) => code !== 'unknown-spec' || unreadSpecs(sources).length === 0);
}
