// The files beside a changelog's page: an Atom feed of all changes, one for each dataset, and a JSON list.
import { slug } from 'github-slugger';
import { sentenceOf } from '../../../shared/changes.ts';
import { allNames, givenNames } from '../../../theme/dataset-names.ts';
import type { Dataset } from '../../../theme/model.ts';
import type { Download, Linker } from '../../content.ts';
import { phraseText } from '../../diff/words.ts';
import { writeFeed } from '../../feed.ts';
import { uniqueIn } from '../../openapi/anchors.ts';
import { joinRoute, withFragment } from '../../urls.ts';
import { htmlOf, type ReleaseText, releaseMarkdown, type Strings } from './text.ts';

export interface ChangelogPage {
  route: string;
  siteTitle: string;
  locale: string;
  datasets: Dataset[];
  releases(linker: Linker, strings: Strings): ReleaseText[];
}

/** With `dataset`, it has the changes that concern everybody and those that reach that dataset. */
function atom(page: ChangelogPage, path: string, dataset?: string): Download {
  const given = givenNames(dataset === undefined ? [] : [dataset], page.datasets);
  const concerns = ({ datasets }: { datasets: string[] }): boolean =>
    dataset === undefined || datasets.length === 0 || datasets.some((name) => given.includes(name));
  return {
    path,
    content(linker, strings) {
      const url = linker.url(page.route) + (dataset === undefined ? '' : `?datasets=${encodeURIComponent(dataset)}`);
      const items = page.releases(linker, strings).flatMap((release) => {
        const changes = release.changes.filter(concerns);
        // Atom needs a date, and none is made up.
        if (!release.date || (dataset !== undefined && changes.length === 0 && !release.notes)) return [];
        const html = htmlOf(releaseMarkdown({ ...release, changes }, strings, true), strings);
        const tags = [...new Set(changes.map(({ level }) => level))];
        return { title: release.name, url: withFragment(url, release.id), date: release.date.value, html, tags };
      });
      const title = `${page.siteTitle}: ${strings['changelog.title']}${dataset === undefined ? '' : ` (${dataset})`}`;
      return writeFeed('atom', { title, url, feedUrl: linker.url(path), language: page.locale, items });
    },
  };
}

function json(page: ChangelogPage, path: string): Download {
  return {
    path,
    content(linker, strings) {
      const releases = page.releases(linker, strings).map(({ id, name, date, notes, changes }) => ({
        name,
        date: date?.value,
        url: linker.url(page.route, id),
        notes,
        changes: changes.map((change) => ({
          ...{ level: change.level, message: phraseText(sentenceOf(change, strings)) },
          ...change,
        })),
      }));
      return `${JSON.stringify(releases, null, 2)}\n`;
    },
  };
}

export function changelogFiles(page: ChangelogPage): {
  all: Download;
  list: Download;
  byDataset: [string, Download][];
} {
  const pathOf = (name: string): string => joinRoute(page.route, name).slice(1);
  const taken = new Set<string>();
  return {
    all: atom(page, pathOf('atom.xml')),
    list: json(page, pathOf('changes.json')),
    byDataset: allNames(page.datasets).map((name) => [
      name,
      atom(page, pathOf(`datasets/${uniqueIn(taken, slug(name) || 'dataset')}.xml`), name),
    ]),
  };
}
