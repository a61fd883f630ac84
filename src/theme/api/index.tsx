import type { ReactNode } from 'react';
import type { ApiEmbedView, ReferenceView } from '../model.ts';

export function Reference(_props: { view: ReferenceView }): ReactNode {
  return null;
}

export function ReferenceNav(_props: { view: ReferenceView }): ReactNode {
  return null;
}

export function ApiEmbed(_props: { view: ApiEmbedView }): ReactNode {
  return null;
}
