import type { Location } from '../../diagnostics.ts';
import type { VersionFiles } from '../../load/scan.ts';

/** Something that a snapshot shows, and today's sources hide. */
export interface StillPublished {
  snapshot: VersionFiles;
  /** Its name in the snapshot's `keepPublic` list. */
  id: string;
  /** Its place in the snapshot. */
  at: Location;
  /** Such as "this page". */
  what: string;
  /** Today's file. */
  hiddenIn: string;
  /** A sentence. */
  howToHide: string;
  onlyWarns?: boolean;
}
