import type { ReactElement } from 'react';

export type IconName =
  | 'copy'
  | 'check'
  | 'chevron'
  | 'chevron-down'
  | 'close'
  | 'menu'
  | 'search'
  | 'sun'
  | 'moon'
  | 'globe'
  | 'external'
  | 'link'
  | 'arrow'
  | 'edit'
  | 'page'
  | 'folder'
  | 'info'
  | 'tip'
  | 'warning'
  | 'danger'
  | 'lock'
  | 'play'
  | 'download'
  | 'filter'
  | 'plus'
  | 'hash';

/** A decoration, drawn by styles/icons.css. `class="with-icon i-copy"` draws one with no element of its own. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return <span className={`icon i-${name}`} />;
}
