import type { History } from '../sources/history.ts';
import type { VersionFiles } from './scan.ts';

/** A frozen file has the date that it had in the site, unless it has been corrected since the snapshot was committed. */
export function withFrozenDates(history: History, versions: VersionFiles[]): History {
  const snapshots = versions.filter(({ frozen }) => frozen);
  return (file) => {
    const { prefix, frozen } = snapshots.find((version) => file.startsWith(version.prefix)) ?? {};
    const own = history(file);
    if (!prefix || !frozen) return own;
    const committed = history(`${prefix}version.json`);
    return own && committed && own > committed ? own : frozen.dates[file.slice(prefix.length)];
  };
}
