import type { ReactElement, ReactNode } from 'react';
import { Notices } from '../chrome/Notices.tsx';
import { PageFooter } from '../chrome/PageFooter.tsx';
import type { GuideView } from '../model.ts';
import { classes } from '../rendering/classes.ts';
import { Part } from '../rendering/Part.tsx';
import './wide.css';

/** A page with no contents list, which takes the width of both columns or of the whole window. */
export function Wide({ view: { layout, react }, children }: { view: GuideView; children: ReactNode }): ReactElement {
  // A document has one `main`, and a React page may bring its own.
  const Tag = react?.hasMain ? 'div' : 'main';
  return (
    <Tag id="gf.content" className={classes(`layout-${layout}`, react?.className)}>
      <Notices />
      {children}
      {!react && <Part name="PageFooter" Default={PageFooter} />}
    </Tag>
  );
}
