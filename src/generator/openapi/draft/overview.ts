import { perObject } from '../../../shared/memo.ts';
import type { DocumentExtensions } from '../../../shared/openapi/extensions.ts';
import type { OverviewView, RichText } from '../../../theme/model.ts';
import { escapeText } from '../../markdown/escape.ts';
import { routeOf } from '../addresses.ts';
import type { ApiSpec } from '../spec.ts';
import { type Article, articleOf } from './article.ts';
import { type Draft, Passage, urlOf } from './later.ts';
import { docsLink, linkTo, optionalPassage, referenceIn } from './passage.ts';
import { schemesOf, securityId, serversOf } from './security.ts';

export const overviewId = 'overview';

export const introductionOf = perObject((spec: ApiSpec): Article | null => {
  const text = spec.document.info.description;
  return text?.trim() ? articleOf(spec, text, spec.original.info.description ?? text, 'section', 1) : null;
});

function aboutOf(spec: ApiSpec): Draft<OverviewView['about']> {
  const { contact, license, termsOfService } = spec.document.info;
  const link = (label: string, url: string | undefined) => (url ? linkTo(spec, url, label) : { label });
  const about: Draft<OverviewView['about']> = [];
  const name = contact?.name ?? contact?.url;
  if (name) about.push({ role: 'contact', ...link(name, contact?.url) });
  if (contact?.email) about.push({ role: 'email', ...link(contact.email, `mailto:${contact.email}`) });
  if (license) {
    const { name, identifier, url } = license;
    about.push({ role: 'license', ...link(identifier && identifier !== name ? `${name} (${identifier})` : name, url) });
  }
  if (termsOfService) {
    about.push({ role: 'terms', ...link(termsOfService, /\s/.test(termsOfService) ? undefined : termsOfService) });
  }
  const docs = docsLink(spec, spec.document.externalDocs);
  return docs ? [...about, { role: 'docs', ...docs }] : about;
}

function logoOf(spec: ApiSpec): Draft<OverviewView['logo']> {
  const { 'x-logo': logo, contact, title } = spec.document.info;
  if (!logo?.url) return undefined;
  const reference = referenceIn(spec, logo.url, 'image', logo.url);
  const attributes = ` alt="${escapeText(logo.altText ?? title).replaceAll('"', '&quot;')}"`;
  const image = new Passage<RichText>(
    ({ linker }) => ({
      nodes: [{ type: 'image', target: 0, attributes, sized: true }],
      targets: [linker.resolve(reference)],
    }),
    () => '',
    undefined,
    [reference],
  );
  const href = logo.href ?? contact?.url;
  return { image, url: href ? linkTo(spec, href).url : undefined, background: logo.backgroundColor };
}

function rateLimitOf(spec: ApiSpec): OverviewView['rateLimit'] {
  const { limit, window, example = false, headers = {} } = (spec.document as DocumentExtensions)['x-rate-limit'] ?? {};
  if (typeof limit !== 'number' || typeof window !== 'number') return undefined;
  return { limit, window, example, headers: Object.values(headers).map(String) };
}

export function downloadRoute(spec: ApiSpec): string {
  return routeOf(spec, 'openapi.json');
}

export function overviewOf(spec: ApiSpec): Draft<OverviewView> {
  const { info, servers } = spec.document;
  const introduction = introductionOf(spec);
  const schemes = schemesOf(spec);
  const isPlaced = introduction?.view.embeds.some((embed) => embed.type === 'security' && embed.schemes.length > 0);
  const id = introduction?.anchors.includes(securityId) ? undefined : securityId;
  return {
    type: 'overview',
    id: overviewId,
    title: spec.title,
    version: info.version,
    summary: info.summary ?? (info.title === spec.title ? undefined : info.title),
    logo: logoOf(spec),
    notice: optionalPassage(spec, spec.settings.notice),
    download: { label: 'openapi.json', url: urlOf({ route: downloadRoute(spec) }) },
    about: aboutOf(spec),
    article: introduction?.view,
    servers: serversOf(spec, servers),
    security: schemes.length > 0 && !isPlaced ? { id, schemes } : undefined,
    rateLimit: rateLimitOf(spec),
    contents: [],
  };
}
