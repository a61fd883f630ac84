// A snapshot keeps the marks that it was frozen with. What is marked private later may be a secret that the snapshot
// gives away, or may be true of the old version and meant to stay. Only the site's owner knows, so the build asks.
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import type { Runner } from '../../load/runner.ts';
import type { Sources } from '../../load/sources.ts';
import type { Session } from '../../session.ts';
import { guidesStillPublished } from './guides.ts';
import { partsStillPublished } from './specs.ts';

/** Reports what snapshots show to a viewer from whom today's sources hide it. */
export async function checkStillPublished(sources: Sources, runner: Runner, session: Session): Promise<Diagnostic[]> {
  const snapshots = sources.versions.filter(({ name }) => name !== undefined);
  if (snapshots.length === 0) return [];
  const found = [
    ...(await guidesStillPublished(sources, snapshots, runner, session)),
    ...snapshots.flatMap((snapshot) => partsStillPublished(sources, snapshot)),
  ];
  return found.flatMap(({ snapshot, id, at, what, hiddenIn, howToHide, onlyWarns }) => {
    if (snapshot.keepPublic?.includes(id)) return [];
    const message = `Version ${snapshot.name} still publishes ${what}, which is now private in ${hiddenIn}.`;
    const remedy = `${howToHide} If it may stay public there, add ${JSON.stringify(id)} to a "keepPublic" list in ${snapshot.prefix}version.json.`;
    return (onlyWarns ? warning : error)('still-published', at, message, remedy);
  });
}
