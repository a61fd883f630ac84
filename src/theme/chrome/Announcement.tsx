import type { ReactElement } from 'react';
import { useScope } from '../rendering/context.tsx';
import { Html } from '../rendering/html.tsx';

export function Announcement(): ReactElement | null {
  const { site, strings } = useScope();
  if (!site.announcement) return null;
  return (
    <aside className="announcement" aria-label={strings['announcement.label']}>
      <div>
        <Html html={site.announcement.html} />
      </div>
      {site.announcement.script && (
        <button type="button" className="with-icon i-close needs-script" aria-label={strings['announcement.close']} />
      )}
    </aside>
  );
}
