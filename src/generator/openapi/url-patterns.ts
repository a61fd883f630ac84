// With `urls: { operation: '{tag}/{slug}' }`, the operation `createAgent` of the tag `Agents` is at agents/create-agent.

import kebabCase from 'lodash-es/kebabCase.js';
import { pathOfPointer, valueAt } from '../../shared/openapi.ts';
import { patternsOf, type UrlPatterns } from '../config/spec-urls.ts';
import { routeStep, uniqueIn } from './anchors.ts';
import type { Item } from './contents.ts';
import type { ApiSpec } from './spec.ts';

const patternsFor = ({ settings: { urls } }: ApiSpec): UrlPatterns => (urls ? patternsOf(urls) : {});

/** `{slug}` is the name that docusaurus-openapi-docs gives a page. Of a title, it keeps no break at a capital. */
export const titleSlug = (title: string): string => kebabCase(title.toLowerCase());

function fill(pattern: string, values: Record<string, string>): string {
  return pattern.replace(/\{(\w+)\}/g, (_, key) => routeStep(new Set(), values[key] || values.name || ''));
}

/** From the original, since a translation must not move a page. */
function originalText({ original }: ApiSpec, path: string[]): string | undefined {
  const value = valueAt(original, path);
  return typeof value === 'string' ? value : undefined;
}

function valuesOf(spec: ApiSpec, item: Item): Record<string, string> {
  if (item.type === 'tag') return { name: item.name ?? '', slug: kebabCase(item.name) };
  if (item.type === 'schema') {
    const title = originalText(spec, [...pathOfPointer(item.definition.pointer), 'title']);
    return { name: item.title, slug: titleSlug(title ?? item.title) };
  }
  const { operation, method, path, kind, at } = item.entry;
  const name = operation.operationId ?? `${method} ${path}`;
  const words = operation.operationId ?? originalText(spec, [...at, 'summary']) ?? (kind === 'webhook' ? path : name);
  const [tag] = item.tags;
  return { name, slug: kebabCase(words), method, tag: kebabCase(tag?.name ?? tag?.builtin) || (tag?.name ?? '') };
}

/** The overview's place below the route. It is the route itself, unless a pattern moves it. */
export function overviewPage(spec: ApiSpec): string {
  const { overview } = patternsFor(spec);
  const { title } = spec.original.info;
  return overview ? fill(overview, { name: title, slug: titleSlug(title) }) : '';
}

/** Moves each item to where the site's patterns put it. Of two with one address, the earlier keeps it. */
export function applyUrlPatterns(spec: ApiSpec, items: Item[]): void {
  if (!spec.settings.urls) return;
  const patterns = patternsFor(spec);
  const taken = new Set([overviewPage(spec).toLowerCase()]);
  for (const item of items) {
    const pattern = item.type === 'tag' && item.builtin ? undefined : patterns[item.type];
    item.page = uniqueIn(taken, pattern ? fill(pattern, valuesOf(spec, item)) : item.page, (page) =>
      page.toLowerCase(),
    );
  }
}
