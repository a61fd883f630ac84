import { sentenceOf } from '../../../shared/changes.ts';
import { escapeText } from '../../../shared/escape.ts';
import { perObject } from '../../../shared/memo.ts';
import type { ChangelogView, RichText } from '../../../theme/model.ts';
import { themeStrings } from '../../../theme/strings/index.ts';
import type { Content, Linker } from '../../content.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { phraseText } from '../../diff/words.ts';
import { feedMediaTypes } from '../../feed.ts';
import type { VersionFiles } from '../../load/scan.ts';
import { type Description, parseDescription } from '../../markdown/description.ts';
import type { Embed } from '../../markdown/document.ts';
import { fillTwin } from '../../markdown/fill-twin.ts';
import { heading, link, literal, paragraphs } from '../../markdown/write.ts';
import { uniqueIn } from '../../openapi/anchors.ts';
import { checkNoteLocales, type Note } from '../../releases/notes.ts';
import { fillVariables } from '../../variables.ts';
import type { Edition } from '../editions.ts';
import { referenceOwners } from '../version-routes.ts';
import { changelogFiles } from './files.ts';
import { linksOf } from './links.ts';
import { releaseMarkdown, type Strings } from './text.ts';

interface Context {
  edition: Edition;
  /** The guide's. The feeds are written below it. */
  route: string;
  taken: Set<string>;
  formatDate(date: string): string;
  diagnostics: Diagnostic[];
}

/** `::changelog`: the recorded releases, with their feeds. */
export function embedChangelog(
  embed: Embed,
  { edition, route, taken, formatDate, diagnostics }: Context,
): Content<ChangelogView> & { key(linker: Linker): unknown } {
  for (const name of Object.keys(embed.attributes)) {
    diagnostics.push(error('invalid-embed', embed, `::changelog has no attribute "${name}".`, 'Remove it.'));
  }
  const { sources, locale, version } = edition;
  const { config } = sources;
  const today = sources.versions[0] as VersionFiles;
  // Subscribers follow the plain URL, so the version that has it goes on past its snapshot.
  const recorded = sources.releasesOf(version.isLatest ? today : version);
  const specSet = sources.specsOf(referenceOwners(edition)[0] ?? today, locale);
  const datasets = sources.datasetsOf(locale, version.isLatest ? today : version);

  const strings = { ...themeStrings(locale), ...sources.stringsOf(locale) };

  const parse = (note: Note | undefined): Description | undefined => {
    if (note && !note[locale]) diagnostics.push(...checkNoteLocales(note, config.locales));
    const own = note?.[locale] ?? note?.[''] ?? note?.[config.locales[0] as string];
    return own && parseDescription(fillVariables(own.text, config.variables), own.at, config);
  };
  const releases = recorded.releases.map(({ name, date, notes, changes }, index) => ({
    id: uniqueIn(taken, `release-${name}`),
    name,
    date: date === undefined ? undefined : { value: date, label: formatDate(date) },
    first: index === recorded.releases.length - 1,
    notes: parse(notes),
    changes: changes.map((change) => ({ ...change, note: parse(change.note) })),
  }));
  const linked = perObject((linker: Linker) =>
    releases.map((release) => ({
      ...release,
      changes: release.changes.map(({ specs: _ids, ...change }, index) => ({
        ...change,
        ...linksOf(release.changes[index] as typeof change, specSet.specs, linker),
      })),
    })),
  );
  /** The releases, with each note written by `write`. */
  const written = <T>(linker: Linker, write: (note: Description) => T) =>
    linked(linker).map(({ notes, changes, ...release }) => ({
      ...release,
      notes: notes && write(notes),
      changes: changes.map(({ note, ...change }) => ({ ...change, note: note && write(note) })),
    }));
  const asText = (linker: Linker, strings: Strings) =>
    written(linker, ({ twin, references }) =>
      fillTwin(twin(2), {
        url: (index) => references[index] && linker.resolve(references[index]).url,
        embed: () => '',
        string: (name) => strings[name] ?? '',
      }).trim(),
    );
  const { all, list, byDataset } = changelogFiles({
    route,
    siteTitle: edition.translate(config.title),
    locale,
    datasets,
    releases: asText,
  });
  const notes = releases.flatMap((release) => [release.notes, ...release.changes.map(({ note }) => note)]);

  return {
    headings: releases.map(({ id, name }) => ({ level: 2, id, html: escapeText(name) })),
    feeds: [{ type: feedMediaTypes.atom, title: strings['changelog.title'], path: all.path }],
    anchors: releases.map(({ id }) => id),
    references: notes.flatMap((note) => note?.references ?? []),
    downloads: [all, list, ...byDataset.map(([, feed]) => feed)].map((file) => ({ ...file, isFeed: true })),
    key: (linker) => [
      recorded.key,
      specSet.key,
      datasets,
      config.variables,
      edition.translate(config.title),
      linker.embeddingGuides(),
    ],
    search() {
      return releases.map(({ id, name, notes: own, changes }) => {
        const lines = changes.flatMap((change) => [phraseText(sentenceOf(change, strings)), change.note?.text]);
        return { anchor: id, title: name, text: [own?.text, ...lines].filter(Boolean).join(' ') };
      });
    },
    view: (linker) => ({
      type: 'changelog',
      releases: written(
        linker,
        ({ nodes, references }): RichText => ({ nodes, targets: references.map(linker.resolve) }),
      ),
      atomUrl: linker.url(all.path),
      jsonUrl: linker.url(list.path),
      datasetFeeds: byDataset.map(([name, { path }]) => ({ name, url: linker.url(path) })),
    }),
    markdown: (linker, strings = {}) =>
      paragraphs([
        `${literal(strings['changelog.follow'] ?? '')} ${link(strings['changelog.atom'] ?? '', linker.url(all.path))}, ${link('JSON', linker.url(list.path))}`,
        ...asText(linker, strings).flatMap((release) => [
          heading(2, literal(release.name)),
          release.date?.label,
          releaseMarkdown(release, strings),
        ]),
      ]),
  };
}
