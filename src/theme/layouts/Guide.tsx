import type { ReactElement, ReactNode } from 'react';
import { ApiEmbed } from '../api/index.tsx';
import { Byline } from '../blog/Byline.tsx';
import { Changelog } from '../changelog/Changelog.tsx';
import { DatasetEmbed } from '../datasets/index.tsx';
import { Island } from '../islands/Island.tsx';
import type { EmbedView, GuideView, Page } from '../model.ts';
import { Cards } from '../prose/Cards.tsx';
import { HeadingList } from '../prose/HeadingList.tsx';
import { type ProseContext, renderNodes } from '../prose/nodes.tsx';
import { usePage, useStrings } from '../rendering/context.tsx';
import { SiteMarkup } from '../rendering/html.tsx';
import { Article } from './Article.tsx';
import { Wide } from './Wide.tsx';
import './contents.css';

function Embed({ view }: { view: EmbedView | undefined }): ReactNode {
  if (!view) return null;
  if (view.type === 'cards') return <Cards cards={view.cards} />;
  if (view.type === 'changelog') return <Changelog view={view} />;
  return <div className="embed">{'definitions' in view ? <ApiEmbed view={view} /> : <DatasetEmbed view={view} />}</div>;
}

/** An original id that the translation uses for a heading of its own is left out, as ids must be unique. */
function aliasesOf({ headingAliases = {} }: Page): Map<string, string> {
  const own = new Set(Object.values(headingAliases));
  return new Map(
    Object.entries(headingAliases).flatMap(([original, id]) => (own.has(original) ? [] : [[id, original]])),
  );
}

export function Guide({ view }: { view: GuideView }): ReactElement {
  const page = usePage();
  const strings = useStrings();
  const context: ProseContext = {
    strings,
    targets: view.text.targets,
    aliases: aliasesOf(page),
    embed: (index) => <Embed view={view.embeds[index]} />,
  };
  const nodes = renderNodes(view.text.nodes, context);
  const content = view.react ? <SiteMarkup>{nodes}</SiteMarkup> : nodes;
  if (view.layout === 'full') return <Wide view={view}>{content}</Wide>;
  const head = (
    <>
      {view.heading && <h1 lang={page.textLocale}>{renderNodes(view.heading, context)}</h1>}
      {view.byline && <Byline byline={view.byline} />}
    </>
  );
  const text = (
    <div className="prose" lang={page.textLocale}>
      {content}
    </div>
  );
  if (view.layout === 'wide')
    return (
      <Wide view={view}>
        {head}
        {text}
      </Wide>
    );
  const label = strings['nav.contents'];
  const listed = view.contents.length > 0;
  return (
    <Article aside={listed && <Island name="TableOfContents" props={{ label, headings: view.contents }} />}>
      {head}
      {listed && (
        <details className="folded-contents">
          <summary>{label}</summary>
          <HeadingList headings={view.contents} />
        </details>
      )}
      {text}
    </Article>
  );
}
