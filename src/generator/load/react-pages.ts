import type { Element, Root } from 'hast';
import type { PageSettings, RenderedPage, Renderer } from '../../theme/model.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { matchHidingKey } from '../gate/marks.ts';
import { fingerprintOf } from '../hash.ts';
import { expandComponents } from '../markdown/components/expand.ts';
import type { Outline } from '../markdown/document.ts';
import { blockElement } from '../markdown/nodes.ts';
import { parseHtml } from '../markdown/raw-html.ts';
import { foldSpace, textOf } from '../markdown/views/plain-text.ts';
import type { OutputFile } from '../output-file.ts';
import { prepareSearch } from '../search/index.ts';
import { componentSite, withThemeFiles } from './component-site.ts';
import { type GuideSource, guideSource } from './guides.ts';
import { guideParts } from './jobs.ts';
import type { Sources } from './sources.ts';

export interface PageTheme extends Pick<Renderer, 'renderReactPage'> {
  key: string;
  files: OutputFile[];
  hydratedPages: string[];
}

/** A React page in one locale, with every view that a guide has. */
export interface ReactPage {
  source: GuideSource;
  settings: PageSettings;
  /** HTML for the document's head. */
  head: string;
  hasMain: boolean;
}

/** The first element in some HTML that a pattern matches. */
function firstElement(html: string, pattern: RegExp): Element | undefined {
  const value = pattern.exec(html)?.[0];
  return value === undefined ? undefined : parseHtml([{ type: 'raw', value }]).find((node) => node.type === 'element');
}

const titleTag = /<title[ >].*?<\/title>/s;
const metaTag = (name: string): RegExp => new RegExp(`<meta [^>]*name="${name}"[^>]*>`);

/** A page may also say these things in HTML's own tags. The theme writes them, so they are taken out of the head. */
function readHead({ html, head, settings }: RenderedPage): Omit<RenderedPage, 'html'> {
  const textIn = (node: Element | undefined): string | undefined =>
    (node && foldSpace(textOf({ ...node, tagName: 'p' }))) || undefined;
  const meta = (name: string): string | undefined => firstElement(head, metaTag(name))?.properties.content?.toString();
  return {
    head: head.replace(new RegExp(`${titleTag.source}|${metaTag('description').source}`, 'gs'), ''),
    settings: {
      title: textIn(firstElement(head, titleTag)) ?? textIn(firstElement(html, /<h1[ >].*?<\/h1>/s)),
      description: meta('description'),
      noindex: meta('robots')?.includes('noindex'),
      ...settings,
    },
  };
}

function render(sources: Sources, theme: PageTheme, file: string, locale: string): RenderedPage | Diagnostic {
  try {
    return theme.renderReactPage(file, componentSite(sources, locale), theme.hydratedPages.includes(file));
  } catch (fault) {
    const message = `This page cannot be rendered: ${fault instanceof Error ? fault.message : fault}`;
    const remedy =
      'A page is the default export of its file, and first runs at build time: use "window" and "document" only in ' +
      'effects and handlers. If this file is no page, start its name with "_".';
    return error('render-failed', { file }, message, remedy);
  }
}

/** A page that fails keeps its route, so that the links to it are not reported too. */
export function renderReactPage(
  sources: Sources,
  theme: PageTheme,
  file: string,
  locale: string,
  diagnostics: Diagnostic[],
): ReactPage {
  const result = render(sources, theme, file, locale);
  if ('code' in result) diagnostics.push(result);
  const rendered: RenderedPage = 'code' in result ? { html: '', head: '', settings: {} } : result;
  const { html } = rendered;
  const { head, settings } = readHead(rendered);
  const hiding = Object.keys(settings).find((key) => matchHidingKey(key, ['audience', 'draft', 'unlisted']));
  if (hiding) {
    const message = `A React page is code, and is in every build, so "${hiding}" does not hide it.`;
    const remedy = `Make it a Markdown page with "${hiding}", and use components there.`;
    diagnostics.push(error('unclear-mark', { file }, message, remedy));
  }
  const { title, description, keywords, image } = settings;
  const frontMatter = {
    title,
    description,
    image,
    keywords: typeof keywords === 'string' ? keywords.split(/\s*,\s*/) : keywords,
    hide_title: true,
    hide_table_of_contents: true,
  };
  const tree: Root = {
    type: 'root',
    children: [blockElement({ type: 'component', name: file, props: {}, at: { file } })],
  };
  const outline: Pick<Outline, 'frontMatter' | 'keyLines' | 'samples'> = { frontMatter, keyLines: {}, samples: [] };
  const [shown, { search }] = [withThemeFiles(html, theme.files), sources.config];
  // The page's code runs in every build, but making its views takes far longer.
  const views = sources.cached(`page ${fingerprintOf(file, shown, frontMatter, Boolean(search))}`, () => {
    const document = expandComponents(tree, file, outline, () => shown);
    const parts = guideParts(document, search ? prepareSearch : undefined);
    return { outline: document.outline, diagnostics: document.diagnostics, parts };
  });
  diagnostics.push(...views.diagnostics);
  return {
    source: guideSource(
      { file, files: [file], outline: views.outline, hash: fingerprintOf(html, head, settings) },
      views.parts.map((part) => Buffer.from(part)),
    ),
    settings,
    head,
    hasMain: /<main[ >]/.test(html),
  };
}
