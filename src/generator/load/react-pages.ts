import type { Root } from 'hast';
import type { PageSettings, RenderedPage, Renderer } from '../../theme/model.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { matchHidingKey } from '../gate/marks.ts';
import { fingerprintOf } from '../hash.ts';
import { expandComponents } from '../markdown/components/expand.ts';
import type { Outline } from '../markdown/document.ts';
import { blockElement, forEachElement } from '../markdown/nodes.ts';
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

/** The text of the first element of a kind in some HTML. */
function firstText(html: string, tagName: string): string | undefined {
  let text: string | undefined;
  const value = new RegExp(`<${tagName}[ >].*?</${tagName}>`, 's').exec(html)?.[0] ?? '';
  forEachElement(parseHtml([{ type: 'raw', value }]), (node) => {
    text ??= foldSpace(textOf({ ...node, tagName: 'p' }));
  });
  return text || undefined;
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
  const { html, head, settings }: RenderedPage = 'code' in result ? { html: '', head: '', settings: {} } : result;
  if (Object.keys(settings).some((key) => matchHidingKey(key, ['audience']))) {
    const message = 'A React page is code, and is in every build, so "audience" does not hide it.';
    diagnostics.push(
      error('unclear-mark', { file }, message, 'Make it a Markdown page with "audience", and use components there.'),
    );
  }
  const { description, keywords, image } = settings;
  const title = settings.title ?? firstText(head, 'title') ?? firstText(html, 'h1');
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
  const document = expandComponents(tree, file, outline, () => withThemeFiles(html, theme.files));
  diagnostics.push(...document.diagnostics);
  const parts = guideParts(document, sources.config.search ? prepareSearch : undefined).map((part) =>
    Buffer.from(part),
  );
  return {
    source: guideSource(
      { file, files: [file], outline: document.outline, hash: fingerprintOf(html, head, settings) },
      parts,
    ),
    settings,
    head: head.replace(/<title[ >].*?<\/title>/gs, ''),
    hasMain: /<main[ >]/.test(html),
  };
}
