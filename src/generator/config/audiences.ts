import { type Diagnostic, error } from '../diagnostics.ts';
import { refuseUndeclared, viewerOf, type Wanted } from '../gate/audiences.ts';
import type { Viewer } from '../gate/marks.ts';
import type { LoadedConfig } from './load.ts';

/** The viewer that a command's `--audience` options ask for. */
export function chooseViewer(
  { config, locate }: LoadedConfig,
  wanted: Wanted = [],
  dev = false,
): { viewer: Viewer; diagnostics: Diagnostic[] } {
  const viewer = viewerOf(config.audiences, wanted, dev);
  const refusal = wanted === 'all' ? undefined : refuseUndeclared(wanted, viewer);
  const at = locate(['audiences']);
  return { viewer, diagnostics: refusal ? [error('unknown-audience', at, refusal.problem, refusal.remedy)] : [] };
}
