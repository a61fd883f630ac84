import type { ReactElement, ReactNode } from 'react';
import type { VersionChoice } from '../model.ts';

/** A link to a version, which the browser remembers. The reader's place goes with it only to the same page. */
export function VersionLink({ version, children }: { version: VersionChoice; children: ReactNode }): ReactElement {
  return (
    <a
      href={version.url}
      data-version={version.name}
      data-set={version.set}
      data-keep-place={version.page === 'same' ? '' : undefined}
      data-absent={version.page === 'absent' ? '' : undefined}
      aria-current={version.current || undefined}
    >
      {children}
    </a>
  );
}
