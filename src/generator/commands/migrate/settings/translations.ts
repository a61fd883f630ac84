import { join } from 'node:path';
import { parseData } from '../../../data/index.ts';
import { localesOf, translationsOf } from '../files/folders.ts';
import { type Move, note, textAt, toJson } from '../move.ts';
import { isFile } from '../old/resolve.ts';
import { pluginsNamed, suffixOf } from '../old/site.ts';
import { asList, asOptions, asText, isOptions, type Options } from '../old/values.ts';
import type { DocsSet, DocsVersion } from './docs.ts';

type Texts = Record<string, string>;

/** The theme's texts that mean the same in both, by Docusaurus's id after `theme.`. */
const themeKeys: Texts = {
  'common.skipToMainContent': 'nav.skip',
  'common.editThisPage': 'page.edit',
  'docs.paginator.previous': 'nav.previous',
  'docs.paginator.next': 'nav.next',
  'docs.paginator.navAriaLabel': 'nav.pages',
  'docs.breadcrumbs.navAriaLabel': 'nav.breadcrumbs',
  'TOCCollapsible.toggleButtonLabel': 'nav.contents',
  'navbar.mobileLanguageDropdown.label': 'nav.language',
  'tags.tagsPageTitle': 'page.tags',
  'CodeBlock.copyButtonAriaLabel': 'prose.copy',
  'CodeBlock.copied': 'state.copied',
  'NotFound.title': 'notFound.title',
  'NotFound.p1': 'notFound.text',
  'NotFound.p2': 'notFound.advice',
  'ErrorPageContent.title': 'state.crashed',
  'ErrorPageContent.tryAgain': 'state.tryAgain',
  'contentVisibility.unlistedBanner.message': 'notice.unlisted',
  ...Object.fromEntries(
    ['note', 'tip', 'info', 'warning', 'danger', 'caution'].map((kind) => Array(2).fill(`admonition.${kind}`)),
  ),
};

function readMessages(move: Move, file: string): Texts {
  try {
    const entries = Object.entries(asOptions(isFile(file) && move.old.scripts.run(file)));
    return Object.fromEntries(entries.map(([id, entry]) => [id, asText(asOptions(entry).message) ?? '']));
  } catch (cause) {
    note(move, file, `These translations are left out. ${(cause as Error).message}`, 'Correct it, and migrate again.');
    return {};
  }
}

/** Every category of a version, from its sidebars and its `_category_` files. */
function categoriesOf(move: Move, { prefix, content, sidebarsPlace }: DocsVersion): Options[] {
  const within = (value: unknown): Options[] =>
    isOptions(value) ? [value, ...within(value.items)] : asList(Array.isArray(value) && value).flatMap(within);
  const dataAt = (place: string): Options => asOptions(parseData(place, textAt(move, place)).value);
  const files = [...move.files.keys()].filter(
    (place) => place.startsWith(`${prefix}${content}/`) && /\/_category_\.\w+$/.test(place),
  );
  return [...within(Object.values(dataAt(sidebarsPlace))), ...files.map(dataAt)];
}

/** The text that an id of `current.json` translates. Most ids end with it. */
function sidebarSource(id: string, categories: Options[]): unknown {
  const [, key, part] =
    /^sidebar\..+?\.(?:category|link|doc)\.(.+?)(?:\.link\.generated-index\.(\w+))?$/s.exec(id) ?? [];
  const item = categories.find((each) => (each.key ?? each.label) === key);
  return part ? asOptions(item?.link)[part] : (item?.label ?? key);
}

/** Gatefold's labels are keyed by the text that they translate. */
function labelsOf(messages: Texts, sourceOf: (id: string) => unknown): Texts {
  const pairs = Object.entries(messages).map(([id, message]) => [asText(sourceOf(id)), message]);
  return Object.fromEntries(pairs.filter(([source, message]) => source && message && source !== message));
}

function siteLabels(move: Move, read: (path: string) => Texts): Texts {
  const [navbar = {}, footer = {}] = ['navbar', 'footer'].map((key) => asOptions(move.old.themeConfig[key]));
  const blogs = pluginsNamed(move.old, 'content-blog').map((options) => {
    const { blogTitle = 'Blog', blogDescription = 'Blog', blogSidebarTitle = 'Recent posts' } = options;
    const sources: Options = { title: blogTitle, description: blogDescription, 'sidebar.title': blogSidebarTitle };
    return labelsOf(read(`docusaurus-plugin-content-blog${suffixOf(options)}/options`), (id) => sources[id]);
  });
  const sourceIn = (part: Options) => (id: string) =>
    /^(?:link\.)?(?:item\.label|title)\.(.+)$/s.exec(id)?.[1] ??
    (id === 'logo.alt' ? asOptions(part.logo).alt : part[id]);
  return {
    ...Object.assign({}, ...blogs),
    ...labelsOf(read('docusaurus-theme-classic/footer'), sourceIn(footer)),
    ...labelsOf(read('docusaurus-theme-classic/navbar'), sourceIn(navbar)),
  };
}

/** Writes each locale's `ui.json` files, and a `code.json` with the texts of the site's own components. */
export function moveTranslations(move: Move, sets: DocsSet[]): void {
  const versions = sets.flatMap(({ versions, options }) =>
    versions.map((version) => ({ version, options, categories: categoriesOf(move, version) })),
  );
  for (const locale of localesOf(move)) {
    const read = (path: string): Texts => readMessages(move, join(translationsOf(move, locale), `${path}.json`));
    const code = Object.entries(read('code'));
    const strings = Object.fromEntries(
      code.flatMap(([id, message]) => {
        const key = id.startsWith('theme.') && themeKeys[id.slice('theme.'.length)];
        return key && message ? [[key, message]] : [];
      }),
    );
    const own = code.filter(([id]) => !id.startsWith('theme.')).map(([id, message]) => [id, { message }]);
    if (own.length > 0) move.files.set(`locales/${locale}/code.json`, toJson(Object.fromEntries(own)));

    const shared = siteLabels(move, read);
    const labels = new Map([['', shared]]);
    for (const { version, options, categories } of versions) {
      const { label = version.name === 'current' ? 'Next' : version.name } = asOptions(
        asOptions(options.versions)[version.name],
      );
      const messages = read(version.translated);
      const inSidebars = labelsOf(messages, (id) => sidebarSource(id, categories));
      Object.assign(
        shared,
        labelsOf(messages, (id) => id === 'version.label' && label),
      );
      labels.set(version.prefix, Object.assign(labels.get(version.prefix) ?? {}, inSidebars));
    }
    for (const [prefix, texts] of labels) {
      const catalogue = { strings: prefix ? {} : strings, labels: texts };
      if (Object.keys({ ...catalogue.strings, ...texts }).length === 0) continue;
      move.files.set(`${prefix}locales/${locale}/ui.json`, toJson(catalogue));
    }
  }
}
