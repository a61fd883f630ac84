import type { ReactElement } from 'react';
import type { SectionView } from '../model.ts';
import { Definition } from './Definition.tsx';
import { Operation } from './Operation.tsx';
import { Overview } from './Overview.tsx';
import { Tag } from './Tag.tsx';

/** With `isTitle`, its heading is the page's own. */
export function Section({ view, isTitle }: { view: SectionView; isTitle?: boolean }): ReactElement {
  switch (view.type) {
    case 'overview':
      return <Overview view={view} level={isTitle ? 1 : 2} />;
    case 'tag':
      return <Tag view={view} level={isTitle ? 1 : 2} />;
    case 'operation':
      return <Operation view={view} level={isTitle ? 1 : 3} />;
    case 'definition':
      return <Definition view={view} level={isTitle ? 1 : 3} />;
  }
}
