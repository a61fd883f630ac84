import type { DocumentExtensions } from '../../../shared/openapi/extensions.ts';
import type { OverviewView } from '../../../theme/model.ts';
import { addressAt } from '../addresses.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { articleOf } from './article.ts';
import { authoredLink, descriptionOf, docsLink, labelledLink } from './description.ts';
import { entryOf } from './sections.ts';
import { schemesOf, securityId, serversOf } from './security.ts';
import type { Model } from './types.ts';

type Overview = Model<OverviewView>;

export const introductionOf = cached((spec) => {
  const text = spec.document.info.description;
  return text?.trim() ? articleOf(spec, text, spec.original.info.description ?? text, 'section', 1) : undefined;
});

function aboutOf(spec: ApiSpec): Overview['about'] {
  const { contact, license, termsOfService: terms } = spec.document.info;
  const about: Overview['about'] = [];
  const add = (role: Overview['about'][0]['role'], label: string | undefined, url: string | undefined): void => {
    if (label) about.push({ role, ...(url ? labelledLink(spec, url, label) : { label }) });
  };
  const identifier = license?.identifier && license.identifier !== license.name ? ` (${license.identifier})` : '';
  add('contact', contact?.name ?? contact?.url, contact?.url);
  add('email', contact?.email, `mailto:${contact?.email}`);
  add('license', license && license.name + identifier, license?.url);
  add('terms', terms, /\s/.test(terms ?? '') ? undefined : terms);
  const docs = docsLink(spec, spec.document.externalDocs);
  return docs ? [...about, { role: 'docs', ...docs }] : about;
}

function logoOf(spec: ApiSpec): Overview['logo'] {
  const { 'x-logo': logo, contact, title } = spec.document.info;
  if (!logo?.url) return undefined;
  const href = logo.href ?? contact?.url;
  return {
    image: { $: 'image', source: authoredLink(spec, logo.url, 'image', logo.url), alt: logo.altText ?? title },
    url: href ? labelledLink(spec, href).url : undefined,
    background: logo.backgroundColor,
  };
}

function rateLimitOf(spec: ApiSpec): OverviewView['rateLimit'] {
  const { limit, window, example = false, headers = {} } = (spec.document as DocumentExtensions)['x-rate-limit'] ?? {};
  if (typeof limit !== 'number' || typeof window !== 'number') return undefined;
  return { limit, window, example, headers: Object.values(headers).map(String) };
}

export const overviewOf = cached((spec): Overview => {
  const { info, servers } = spec.document;
  const article = introductionOf(spec)?.model;
  const schemes = schemesOf(spec);
  const isPlaced = article?.embeds.some((embed) => embed.type === 'security' && embed.schemes.length > 0);
  const id = article?.text.anchors.includes(securityId) ? undefined : securityId;
  const { layout, topTags } = spec.contents();
  const linkTo = (page: string, label = '') => ({ label, url: addressAt(spec, page) });
  return {
    type: 'overview',
    id: 'overview',
    title: spec.title,
    version: info.version,
    summary: info.summary ?? (info.title === spec.title ? undefined : info.title),
    logo: logoOf(spec),
    notice: descriptionOf(spec, spec.settings.notice),
    download: spec.settings.hideDownloadButton ? undefined : linkTo('openapi.json', 'openapi.json'),
    about: aboutOf(spec),
    article,
    servers: serversOf(spec, servers),
    security: schemes.length > 0 && !isPlaced ? { id, schemes } : undefined,
    rateLimit: rateLimitOf(spec),
    contents: layout === 'pages' ? topTags.map((tag) => entryOf(spec, tag)) : [],
    forwarding: layout === 'pages' ? { map: linkTo('fragments.json'), pattern: linkTo('__page__') } : undefined,
  };
});
