import rehypeRaw from 'rehype-raw';
import { expandComponents } from '../../src/generator/markdown/components/expand.ts';
import { fillTwin } from '../../src/generator/markdown/fill-twin.ts';
import { parseDocument } from '../../src/generator/markdown/parse.ts';
import { plainPipeline } from '../../src/generator/markdown/pipeline.ts';
import { components as siteComponents } from '../../src/theme/custom/server.ts';
import { renderNodes } from '../../src/theme/prose/nodes.tsx';
import { renderComponent } from '../../src/theme/prose/siteComponent.tsx';
import { createScope } from '../../src/theme/rendering/context.tsx';
import { renderHtml } from '../../src/theme/rendering/html.tsx';

// The theme's lists are rendered once and have no keys, of which only React's development build warns.
const report = console.error;
console.error = (...given) => /unique "key" prop/.test(given[0]) || report(...given);

const scope = createScope({ locale: 'en', strings: {} });

/** Parses a guide in process. `files` holds its imports by path, and `components` the site's React components by name. */
export async function parse(text, { file = 'content/page.md', files = {}, components = {}, ...options } = {}) {
  const read = (path) =>
    path in files ? { text: files[path] } : { problem: `There is no file ${path}.`, remedy: 'Correct the path.' };
  const defaults = { variables: {}, fastParser: true, remarkPlugins: [], rehypePlugins: [], read };
  const parsed = await parseDocument(file, text, { ...defaults, components: Object.keys(components), ...options });
  if (!parsed.tree) return parsed;
  Object.assign(siteComponents, components);
  const site = { locale: 'en', baseUrl: '/', link: (to) => to };
  const tree = JSON.parse(JSON.stringify(parsed.tree));
  const shown = expandComponents(tree, file, parsed.outline, (...given) => renderComponent(...given, site));
  return { ...shown, diagnostics: [...parsed.diagnostics, ...shown.diagnostics] };
}

/** What the theme renders for some prose. Each link leads to its URL as typed. */
export function themeHtml(nodes, references) {
  const targets = references.map(({ url }) => ({ kind: 'page', url }));
  return renderHtml(scope, renderNodes(nodes, { strings: scope.strings, targets }));
}

const hasClass = (node, name) => node.properties?.className?.includes(name);
const textIn = (node) => node.value ?? node.children.map(textIn).join('');
const tag = (tagName, children, properties = {}) => ({ type: 'element', tagName, properties, children });
const defaultTitles = Object.keys(scope.strings).filter((key) => key.startsWith('admonition.'));

/** Takes the theme's buttons, frames and colours off its HTML, so that a test can spell out the rest. */
function trim(node) {
  if (node.type !== 'element') return node.type === 'comment' ? [] : [node];
  if (hasClass(node, 'anchor') || hasClass(node, 'copy') || hasClass(node, 'tab-bar')) return [];
  if (hasClass(node, 'token') || hasClass(node, 'line')) return [{ type: 'text', value: textIn(node) }];
  const children = node.children.flatMap(trim);
  if (hasClass(node, 'code') || hasClass(node, 'table')) return children;
  if (hasClass(node, 'tabs')) return [tag('tabs', children)];
  if (node.properties.role?.includes('tabpanel')) return [tag('tab', children, { label: node.properties.ariaLabel })];
  if (hasClass(node, 'admonition')) {
    const [title, ...body] = children;
    const named = defaultTitles.find((key) => scope.strings[key] === textIn(title));
    const style = node.properties.className[1].replace('admonition-', '');
    return [named ? tag(named.replace('admonition.', ''), body) : tag(style, [tag('title', title.children), ...body])];
  }
  const { tabIndex, translate, loading, ...properties } = node.properties;
  return [{ ...node, properties, children }];
}

export function toHtml(nodes, references) {
  const { children } = rehypeRaw()({ type: 'root', children: [{ type: 'raw', value: themeHtml(nodes, references) }] });
  const trimmed = plainPipeline().stringify({ type: 'root', children: children.flatMap(trim) });
  return trimmed.replace(/<tab label="([^"]*)">/g, '<tab $1>');
}

/** A document's body, without the line ends that stand beside tags. */
export function bodyOf({ body, outline }) {
  return toHtml(body.nodes, outline.references).replace(/(?<=>)\n+|\n+(?=<)|^\n+/g, '');
}

export async function html(text, options = {}) {
  return bodyOf(await parse(text, options));
}

export function twinOf({ body, outline }) {
  return fillTwin(body.twin, {
    url: (index) => `«${outline.references[index].url}»`,
    embed: (index) => `«${outline.embeds[index].name}»\n«end»`,
    string: (key) => scope.strings[key],
  });
}

export async function twin(text, options = {}) {
  return twinOf(await parse(text, options));
}

/** The first top-level node of a type. */
export async function block(type, text, options = {}) {
  return (await parse(text, options)).body.nodes.find((node) => node.type === type);
}

/** Each diagnostic as "severity code file:line". */
export async function faults(text, options = {}) {
  const { diagnostics } = await parse(text, options);
  return diagnostics.map(({ severity, code, file, line }) => `${severity} ${code} ${file}:${line}`);
}

export function fence(info, ...lines) {
  return [`\`\`\`${info}`, ...lines, '```', ''].join('\n');
}
