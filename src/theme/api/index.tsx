import type { ReactElement } from 'react';
import type { ReferenceView, SectionView } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { Definition } from './Definition.tsx';
import { Operation } from './Operation.tsx';
import { Overview } from './Overview.tsx';
import { labelOf } from './ReferenceNav.tsx';
import { Tag } from './Tag.tsx';
import './reference.css';

export { ApiEmbed } from './ApiEmbed.tsx';
export { ReferenceNav } from './ReferenceNav.tsx';

function section(view: SectionView, index: number): ReactElement {
  switch (view.type) {
    case 'overview':
      return <Overview key={index} view={view} />;
    case 'tag':
      return <Tag key={index} view={view} level={index === 0 ? 1 : 2} />;
    case 'operation':
      return <Operation key={index} view={view} level={index === 0 ? 1 : 3} />;
    case 'definition':
      return <Definition key={index} view={view} level={index === 0 ? 1 : 3} />;
  }
}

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
      {view.sections.map(section)}
    </div>
  );
}
