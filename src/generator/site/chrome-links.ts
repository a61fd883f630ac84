import type { Element, RootContent } from 'hast';
import type { HtmlItem, LinkLook, Logo, NavbarLink, Target } from '../../theme/model.ts';
import type { LinkSetting, LogoSetting } from '../config/navigation.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { markedLabel } from '../gate/audiences.ts';
import type { Reference } from '../markdown/document.ts';
import { element, forEachElement } from '../markdown/nodes.ts';
import { plainPipeline } from '../markdown/pipeline.ts';
import { parseHtml } from '../markdown/raw-html.ts';
import { urlsOf } from '../markdown/views/holes.ts';
import { foldSpace, textOf } from '../markdown/views/plain-text.ts';
import { decode, joinRoute } from '../urls.ts';
import { fillVariables } from '../variables.ts';
import type { Edition } from './editions.ts';
import { checkReference } from './links/linker.ts';
import { type LinkSite, resolveReference } from './links/resolve.ts';

/** Resolves, checks and translates the links, images and HTML of one setting of the config. */
export interface ChromeLinks {
  check(kind: 'link' | 'image', typed: string): Target;
  html(typed: string): string;
  htmlItem(typed: string, className?: string): HtmlItem;
  look(setting: LinkSetting): LinkLook;
  /** Nothing, if the link is broken. */
  link(setting: LinkSetting): NavbarLink[];
  logo(setting: LogoSetting | undefined): Logo | undefined;
}

/** `icons` gathers the URL of each icon. */
export function createChromeLinks(
  setting: string[],
  { site, edition, icons }: { site: LinkSite; edition: Edition; icons: Set<string> },
  diagnostics: Diagnostic[],
): ChromeLinks {
  const { config, locate, viewer } = edition.sources;
  const translate = (text: string | undefined): string | undefined => text && edition.translate(text);

  function referenceOf(kind: 'link' | 'image', typed: string): Reference {
    const url = fillVariables(typed, config.variables);
    // Docusaurus reads a path here from the root, with or without its slash.
    const rooted = /^([a-z][a-z\d+.-]*:|\/|@site\/|#)/i.test(url) ? url : `/${url}`;
    return { kind, url: rooted, ...locate(setting, typed) };
  }

  const check: ChromeLinks['check'] = (kind, typed) =>
    checkReference(referenceOf(kind, typed), { site, edition }, diagnostics);

  /** The config is today's, so it may link to a page that no release has yet. Only today's version shows that link. */
  function isUnreleased(typed: string): boolean {
    const { versions } = edition.sources;
    const leadsOn = (version: Edition['version']): boolean =>
      resolveReference(referenceOf('link', typed), { site, edition: { ...edition, version } }).target.url !== undefined;
    const todays = versions.filter(({ name, isPublished, isLatest }) => name === undefined && isPublished && !isLatest);
    return todays.length > 0 && !leadsOn(edition.version) && todays.some(leadsOn);
  }

  function resolveUrls(node: Element): void {
    for (const [name, url] of urlsOf(node)) {
      const resolve = (typed: string): string | undefined =>
        check(node.tagName === 'img' ? 'image' : 'link', typed).url;
      // In a srcset, each URL is followed by its size.
      node.properties[name] =
        name === 'srcSet' ? url.replace(/(?<=^\s*|,\s*)[^\s,]\S*[^\s,]/g, (one) => resolve(one) ?? '') : resolve(url);
    }
  }

  const parse = (typed: string): RootContent[] => parseHtml([{ type: 'raw', value: edition.translate(typed) }]);

  /** Parsing also closes whatever was left open, so that it cannot swallow the rest of the page. */
  function html(typed: string): string {
    const children = parse(typed);
    forEachElement(children, resolveUrls);
    return plainPipeline().stringify({ type: 'root', children });
  }

  function look({
    label,
    html: markup,
    'aria-label': aria,
    icon,
    title,
    className,
    target,
    rel,
    audience,
  }: LinkSetting): LinkLook {
    const iconUrl = icon && check('image', icon).url;
    if (iconUrl) icons.add(iconUrl);
    const words = markup && foldSpace(textOf(element('span', {}, parse(markup) as Element[])));
    return {
      label: markedLabel(translate(label ?? aria) ?? (words || translate(title)) ?? '', audience, viewer),
      html: label ? undefined : markup && html(markup),
      ariaLabel: translate(aria ?? (label || markup ? undefined : title)),
      iconOnly: !(label || markup) || undefined,
      icon: iconUrl,
      title: translate(title),
      className,
      target,
      rel,
    };
  }

  function link(item: LinkSetting): NavbarLink[] {
    if (isUnreleased(item.to ?? item.href ?? '')) return [];
    const { url, kind } = check('link', item.to ?? item.href ?? '');
    const { activeBasePath: path, activeBaseRegex } = item;
    const activeBasePath = path && edition.urls.page(joinRoute(decode(path)));
    const external = kind !== 'page' || undefined;
    return url === undefined ? [] : [{ ...look(item), url, external, activeBasePath, activeBaseRegex }];
  }

  function logo(given: LogoSetting | undefined): Logo | undefined {
    const image = given && check('image', given.src);
    if (!given || image?.url === undefined) return undefined;
    const [width, height] = [given.width, given.height].map((size) => Number.parseInt(`${size}`, 10) || undefined);
    const ratio = image.width && image.height ? image.width / image.height : undefined;
    const target = given.href === undefined ? undefined : check('link', given.href);
    return {
      url: image.url,
      darkUrl: given.srcDark && check('image', given.srcDark).url,
      alt: translate(given.alt) ?? '',
      width: width ?? (height ? ratio && Math.round(height * ratio) : image.width),
      height: height ?? (width ? ratio && Math.round(width / ratio) : image.height),
      sized: Boolean(width || height) || undefined,
      href: target?.url,
      className: given.className,
    };
  }

  const htmlItem = (typed: string, className?: string): HtmlItem => ({ type: 'html', html: html(typed), className });
  return { check, html, htmlItem, look, link, logo };
}
