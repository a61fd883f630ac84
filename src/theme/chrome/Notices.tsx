import type { ReactElement } from 'react';
import type { Notice } from '../model.ts';
import { usePage, useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import type { Strings } from '../strings/index.ts';
import { VersionLink } from './VersionLink.tsx';

const informing = new Set<Notice['type']>(['untranslated', 'unlisted', 'shared-reference', 'absent']);

function wording(notice: Notice, strings: Strings): [text: string, link?: ReactElement] {
  switch (notice.type) {
    case 'audience':
      return [notice.text];
    case 'stale':
      return [
        strings['notice.stale'],
        <a key="link" href={notice.originalUrl}>
          {strings['notice.original']}
        </a>,
      ];
    case 'old-version':
    case 'unreleased':
      return [
        format(strings[notice.type === 'unreleased' ? 'notice.unreleased' : 'notice.oldVersion'], {
          version: notice.version,
        }),
        notice.latest && (
          <VersionLink key="link" version={notice.latest}>
            {format(strings['notice.latest'], { version: notice.latest.label })}
          </VersionLink>
        ),
      ];
    case 'shared-reference':
      return [format(strings['notice.sharedReference'], { versions: notice.versions.join(', ') })];
    case 'absent':
      return [format(strings['notice.absent'], { version: notice.version })];
    default:
      return [strings[`notice.${notice.type}`]];
  }
}

export function Notices(): ReactElement[] {
  const page = usePage();
  const strings = useStrings();
  return page.notices.map((notice) => {
    const [text, link] = wording(notice, strings);
    const look = informing.has(notice.type) ? 'info' : 'warning';
    return (
      <p
        key={notice.type}
        role="note"
        className={`notice admonition admonition-${look} with-icon i-${look}`}
        data-notice={notice.type}
        hidden={notice.type === 'absent'}
      >
        {text} {link}
      </p>
    );
  });
}
