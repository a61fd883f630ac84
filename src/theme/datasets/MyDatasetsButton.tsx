import type { ReactElement } from 'react';
import { useScope } from '../rendering/context.tsx';
import './mine.css';
import './outside.css';

/** The navbar's way into "My datasets", and the notice that shows on a page with fields while the filter is on. */
export function MyDatasetsButton(): ReactElement | null {
  const { site, strings } = useScope();
  if (site.datasets.length === 0) return null;
  return (
    <>
      <button
        type="button"
        className="mine-button icon-button with-icon i-filter needs-script"
        aria-label={strings['mine.title']}
        title={strings['mine.title']}
        aria-haspopup="dialog"
        data-feature="datasets"
      >
        <span>{strings['mine.title']}</span>
      </button>
      <button type="button" className="mine-notice with-icon i-filter" aria-haspopup="dialog" data-feature="datasets">
        <span className="when-marked">{strings['datasets.marked']}</span>
        <span className="when-hidden">{strings['datasets.hidden']}</span>
        <b>{strings['datasets.change']}</b>
      </button>
    </>
  );
}
