import type { ReactElement } from 'react';
import { useStrings } from '../rendering/context.tsx';
import './states.css';

/** What client/states.ts shows. It travels with the page, as it is needed when nothing more can be fetched. */
export function States(): ReactElement {
  const strings = useStrings();
  return (
    <>
      <div className="progress">
        <div className="spinner" />
      </div>
      <div id="gf.announcer" className="visually-hidden" aria-live="polite" aria-atomic="true" />
      <template
        id="gf.states"
        data-loading={strings['state.loading']}
        data-copied={strings['state.copied']}
        data-copy-failed={strings['state.copyFailed']}
        data-unreachable={strings['state.unreachable']}
        data-timeout={strings['state.timeout']}
        data-code-failed={strings['state.codeFailed']}
      >
        <div className="failure" role="alert">
          <p className="with-icon i-danger">{strings['state.failed']}</p>
          <pre />
          <button type="button" className="button retry">
            {strings['state.retry']}
          </button>
          <button
            type="button"
            className="icon-button with-icon i-close dismiss"
            aria-label={strings['state.dismiss']}
          />
        </div>
        <div className="crash message" role="alert" data-title={strings['state.crashed']}>
          <pre />
          <button type="button" className="button primary retry">
            {strings['state.tryAgain']}
          </button>
        </div>
      </template>
    </>
  );
}
