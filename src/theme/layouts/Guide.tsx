import { ApiEmbed } from '../api/index.tsx';
import { DatasetEmbed } from '../datasets/index.tsx';
import { Island } from '../islands/Island.tsx';
import type { EmbedView, GuideView, Page } from '../model.ts';
import { Cards } from '../prose/Cards.tsx';
import { HeadingList } from '../prose/HeadingList.tsx';
import { type ProseScope, proseHtml } from '../prose/nodes.tsx';
import type { Scope } from '../rendering/context.tsx';
import { Pause } from '../rendering/pause.tsx';
import { around, slot } from '../rendering/shell.ts';
import { Article } from './Article.tsx';
import './contents.css';

function embedHtml(scope: Scope, embed: EmbedView | undefined): string {
  if (!embed) return '';
  if (embed.type === 'cards') return around(scope, <Cards cards={embed.cards} />);
  return around(
    scope,
    <div className="embed">
      {embed.type === 'schema' || embed.type === 'operation' ? (
        <ApiEmbed view={embed} />
      ) : (
        <DatasetEmbed view={embed} />
      )}
    </div>,
  );
}

/** An original id that the translation uses for a heading of its own is left out, as ids must be unique. */
function aliasesOf({ headingAliases = {} }: Page): Map<string, string> {
  const own = new Set(Object.values(headingAliases));
  return new Map(
    Object.entries(headingAliases).flatMap(([original, id]) => (own.has(original) ? [] : [[id, original]])),
  );
}

export function guideHtml(scope: Scope, view: GuideView): string {
  const { page, strings } = scope;
  const prose: ProseScope = {
    scope,
    targets: view.text.targets,
    aliases: aliasesOf(page),
    embedHtml: (index) => embedHtml(scope, view.embeds[index]),
  };
  const label = strings['nav.contents'];
  const listed = view.contents.length > 0;
  return around(
    scope,
    <Article aside={listed && <Island name="TableOfContents" props={{ label, headings: view.contents }} />}>
      {view.heading && <h1 lang={page.textLocale}>{slot(0)}</h1>}
      {listed && (
        <details className="folded-contents">
          <summary>{label}</summary>
          <HeadingList headings={view.contents} />
        </details>
      )}
      <Pause />
      <div className="prose" lang={page.textLocale}>
        {slot(1)}
      </div>
    </Article>,
    [proseHtml(view.heading ?? [], prose), proseHtml(view.text.nodes, prose)],
  );
}
