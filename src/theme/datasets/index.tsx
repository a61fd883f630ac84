import type { ReactElement } from 'react';
import type { DatasetEmbedView } from '../model/datasets.ts';
import { Catalogue } from './Catalogue.tsx';
import { Dictionary } from './Dictionary.tsx';
import { Errors } from './Errors.tsx';
import { Forms } from './Forms.tsx';
import { Limits } from './Limits.tsx';
import './tables.css';

export function DatasetEmbed({ view }: { view: DatasetEmbedView }): ReactElement {
  switch (view.type) {
    case 'datasets':
      return <Catalogue rows={view.rows} />;
    case 'fields':
      return <Dictionary {...view} />;
    case 'forms':
      return <Forms view={view} />;
    case 'errors':
      return <Errors rows={view.rows} />;
    case 'limits':
      return <Limits rows={view.rows} />;
  }
}
