import { lazy, perObject, remember } from '../../../shared/memo.ts';
import type { ExternalDocs } from '../../../shared/openapi.ts';
import type { ApiLink, ProseNode, RichText } from '../../../theme/model.ts';
import { type Description, type DescriptionOptions, parseDescription } from '../../markdown/description.ts';
import type { Reference } from '../../markdown/document.ts';
import { rebase } from '../addresses.ts';
import type { ApiSpec } from '../spec.ts';
import { relinkMarkdown } from '../twin/description.ts';
import { type Draft, Later, Passage } from './later.ts';

const mayLink = /\]\s*[(:[]|<[a-z]|:\/\/|www\.|\w@\w/i;

/** A link written in `text`. Its file and line are looked up only if something asks. */
export function referenceIn(spec: ApiSpec, text: string, kind: Reference['kind'], url: string): Reference {
  const at = lazy(() => spec.locateText(text));
  return {
    kind,
    url: rebase(spec, url),
    get file() {
      return at().file;
    },
    get line() {
      return at().line;
    },
  };
}

/** An author's id becomes a named anchor: links still land on it, but it cannot repeat one of the page's ids. */
function withoutIds(html: string): string {
  if (!html.includes(' id="')) return html;
  return html.replace(/<(\w+)([^<>]*?) id="([^"]*)"([^<>]*)>/g, (_, tag, before, id, after) =>
    tag === 'a' && !` ${before}${after}`.includes(' name=')
      ? `<a${before} name="${id}"${after}>`
      : `<${tag}${before}${after}><a name="${id}"></a>`,
  );
}

/** Moves headings down, below the page's own. */
function nest(nodes: ProseNode[], levels: number): ProseNode[] {
  return nodes.map((node) => {
    if (typeof node === 'string') {
      return withoutIds(node).replace(
        /(<\/?h)([1-6])(?=[ >])/g,
        (_, start, level) => start + Math.min(+level + levels, 6),
      );
    }
    if (node.type === 'heading') return { ...node, level: Math.min(node.level + levels, 6) };
    if (node.type === 'link') return { ...node, attributes: node.attributes.replace(' id="', ' name="') };
    return 'children' in node ? { ...node, children: nest(node.children, levels) } : node;
  });
}

export function parse(spec: ApiSpec, text: string, headingId?: DescriptionOptions['headingId']): Description {
  return parseDescription(text, { file: spec.settings.file }, { fastParser: spec.fastParser, headingId });
}

export function passageFrom(spec: ApiSpec, text: string, parsed: () => Description, levels = 3): Passage {
  const typed = mayLink.test(text) ? parsed().references : [];
  const references = typed.map(({ kind, url }) => referenceIn(spec, text, kind, url));
  const nodes = lazy(() => nest(parsed().nodes, levels));
  const unlinked = lazy(() => relinkMarkdown(text, new Map(), levels));
  return new Passage<RichText>(
    ({ linker }) => ({ nodes: nodes(), targets: references.map((reference) => linker.resolve(reference)) }),
    ({ linker }) => {
      if (typed.length === 0) return unlinked();
      const urls = typed.map(({ url }, index) => [url, linker.resolve(references[index] as Reference).url] as const);
      return relinkMarkdown(text, new Map(urls), levels);
    },
    () => parsed().text,
    references,
    text.includes('<') || text.includes('[^') ? parsed().anchors : [],
  );
}

const passages = perObject((_spec: ApiSpec) => new Map<string, Passage>());

/** A description. Each distinct text is parsed once, and not before it is needed. */
export function passageOf(spec: ApiSpec, text: string): Passage {
  return remember(passages(spec), text, () =>
    passageFrom(
      spec,
      text,
      lazy(() => parse(spec, text)),
    ),
  );
}

export function optionalPassage(spec: ApiSpec, text: string | undefined): Passage | undefined {
  return text?.trim() ? passageOf(spec, text) : undefined;
}

/** A URL that the spec gives outside any description. */
export function linkTo(spec: ApiSpec, url: string, label = url): Draft<ApiLink> {
  const reference = referenceIn(spec, url, 'link', url);
  return { label, url: new Later(({ linker }) => linker.resolve(reference).url, [reference]) };
}

export function docsLink(spec: ApiSpec, docs: ExternalDocs | undefined): Draft<ApiLink> | undefined {
  return docs?.url ? linkTo(spec, docs.url, docs.description?.trim() || docs.url) : undefined;
}
