import type { HeadTag } from '../../theme/model.ts';
import { fillVariables } from '../variables.ts';
import type { ChromeLinks } from './chrome-links.ts';
import type { Edition } from './editions.ts';
import type { Assets } from './links/assets.ts';

interface Setting {
  tagName: HeadTag['name'];
  attributes?: Record<string, string | number | boolean | undefined>;
  innerHTML?: string;
}

/** Meta tags whose content is words for people. */
const worded = /(?:^|:)(?:description|keywords|title|site_name|alt)$/;

/** The tags of `metadata`, `stylesheets`, `headTags` and `scripts`, in that order. */
export function planHeadTags(edition: Edition, linksOf: (setting: string) => ChromeLinks, assets: Assets): HeadTag[] {
  const { config } = edition.sources;
  const fill = (text: string): string => fillVariables(text, config.variables);

  function tagOf(setting: string, { tagName, attributes: given = {}, innerHTML }: Setting): HeadTag[] {
    const attributes: HeadTag['attributes'] = {};
    for (const [name, value] of Object.entries(given)) {
      if (value !== undefined && value !== false)
        attributes[name.toLowerCase()] = value === true ? '' : fill(`${value}`);
    }
    const key = tagName === 'script' ? 'src' : 'href';
    if (attributes[key] && !/^(?:data:|https?:|\/\/)/i.test(attributes[key])) {
      const { url } = linksOf(setting).check('link', attributes[key]);
      if (url === undefined) return [];
      attributes[key] = url;
    }
    if (given.content && worded.test(attributes.name ?? attributes.property ?? ''))
      attributes.content = edition.translate(`${given.content}`);
    const content = innerHTML && fill(innerHTML);
    const isCode = tagName === 'script' && /^(?:module|.*javascript|)$/.test(attributes.type ?? '');
    if (!content || !isCode || attributes.src) return [{ name: tagName, attributes, content }];
    // Code goes in a file, so that `script-src 'self'` stays enough. Written inline, it would ignore these two.
    const { async, defer, ...rest } = attributes;
    return [
      { name: tagName, attributes: { ...rest, src: edition.urls.file(assets.generate('head', '.js', content)) } },
    ];
  }

  return [
    ...config.metadata.flatMap((attributes) => tagOf('metadata', { tagName: 'meta', attributes })),
    ...config.stylesheets.flatMap((sheet) =>
      tagOf('stylesheets', {
        tagName: 'link',
        attributes: { rel: 'stylesheet', ...(typeof sheet === 'string' ? { href: sheet } : sheet) },
      }),
    ),
    ...config.headTags.flatMap((tag) => tagOf('headTags', tag)),
    ...config.scripts.flatMap((script) =>
      tagOf('scripts', { tagName: 'script', attributes: typeof script === 'string' ? { src: script } : script }),
    ),
  ];
}
