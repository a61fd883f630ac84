import type { ReactElement } from 'react';
import { useScope } from '../rendering/context.tsx';

/** "Was this helpful?" client/feedback.ts is fetched at the first answer, and sends it. */
export function Feedback(): ReactElement | null {
  const { site, strings } = useScope();
  if (!site.feedback) return null;
  const { analytics, url, event } = site.feedback;
  return (
    <div
      className="feedback needs-script"
      data-analytics={analytics ? '' : undefined}
      data-url={url}
      data-event={event}
      data-thanks={strings['feedback.thanks']}
      data-failed={strings['feedback.failed']}
    >
      <fieldset aria-labelledby="gf.feedback">
        <span id="gf.feedback">{strings['feedback.question']}</span>
        {(['yes', 'no'] as const).map((answer) => (
          <button key={answer} type="button" className="button" data-feature="feedback" value={answer}>
            {strings[`feedback.${answer}`]}
          </button>
        ))}
      </fieldset>
      <p role="status" />
    </div>
  );
}
