import type { ReactElement, ReactNode } from 'react';
import type { ApiLink, ArticleView } from '../model.ts';
import { proseHtml } from '../prose/nodes.tsx';
import { toHtml, useScope } from '../rendering/context.tsx';
import { ApiEmbed } from './ApiEmbed.tsx';
import { Link } from './links.tsx';
import { Schemes } from './Security.tsx';

export function Article({ view: { text, embeds } }: { view: ArticleView }): ReactElement {
  const scope = useScope();
  const embedHtml = (index: number): string => {
    const embed = embeds[index];
    if (!embed || (embed.type === 'security' && embed.schemes.length === 0)) return '';
    const content = embed.type === 'security' ? <Schemes schemes={embed.schemes} /> : <ApiEmbed view={embed} />;
    return toHtml(scope, <div className="embed">{content}</div>);
  };
  const html = proseHtml(text.nodes, { scope, targets: text.targets, embedHtml });
  return <div className="prose api-text" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function DocsLink({ docs }: { docs: ApiLink | undefined }): ReactNode {
  return (
    docs && (
      <p className="onward">
        <Link to={docs} />
      </p>
    )
  );
}
