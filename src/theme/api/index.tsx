import type { ReactElement } from 'react';
import type { ReferenceView } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { labelOf } from './ReferenceNav.tsx';
import { Section } from './Section.tsx';
import './reference.css';

export { ApiEmbed } from './ApiEmbed.tsx';
export { ReferenceNav } from './ReferenceNav.tsx';

export function Reference({ view }: { view: ReferenceView }): ReactElement {
  const strings = useStrings();
  return (
    <div className="api" data-layout={view.layout}>
      {view.trail.length > 0 && (
        <nav className="api-trail" aria-label={strings['api.trail']}>
          {view.trail.map((entry, index) => (
            <a key={index} href={entry.url}>
              {labelOf(entry, strings)}
            </a>
          ))}
        </nav>
      )}
      {view.sections.map((section, index) => (
        <Section key={index} view={section} isTitle={index === 0} />
      ))}
    </div>
  );
}
