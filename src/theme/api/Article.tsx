import type { ReactElement, ReactNode } from 'react';
import type { ArticleView } from '../model.ts';
import { Prose } from '../prose/Prose.tsx';
import { ApiEmbed } from './ApiEmbed.tsx';
import { Schemes } from './Security.tsx';

function Embed({ view }: { view: ArticleView['embeds'][number] | undefined }): ReactNode {
  if (!view || (view.type === 'security' && view.schemes.length === 0)) return null;
  return (
    <div className="embed">
      {view.type === 'security' ? <Schemes schemes={view.schemes} /> : <ApiEmbed view={view} />}
    </div>
  );
}

export function Article({ view: { text, embeds, aliases } }: { view: ArticleView }): ReactElement {
  const byId = aliases && new Map(aliases.map(({ id, alias }) => [id, alias]));
  return <Prose text={text} aliases={byId} className="api-text" embed={(index) => <Embed view={embeds[index]} />} />;
}
