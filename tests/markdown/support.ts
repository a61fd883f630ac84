import { parseDocument } from '../../src/generator/markdown/parse.ts';

/** Parses a guide in process. `files` holds its partials, by path. */
export function parse(text, { file = 'content/page.md', files = {}, ...options } = {}) {
  const read = (path) =>
    path in files ? { text: files[path] } : { problem: `There is no file ${path}.`, remedy: 'Correct the path.' };
  const defaults = { variables: {}, fastParser: true, components: [], remarkPlugins: [], rehypePlugins: [], read };
  return parseDocument(file, text, { ...defaults, ...options });
}

function attribute(text) {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
}

/** Prose as plain HTML. What the theme would draw becomes a tag of its own name, and code loses its colours. */
export function toHtml(nodes, references) {
  const all = (list = []) => list.map(one).join('');
  const url = (node) => attribute(references[node.target].url);
  const writers = {
    link: (node) => `<a href="${url(node)}"${node.attributes}>${all(node.children)}</a>`,
    image: (node) => `<img src="${url(node)}"${node.attributes}>`,
    heading: (node) => `<h${node.level} id="${node.id}">${all(node.children)}</h${node.level}>`,
    code: (node) =>
      `<pre><code class="language-${attribute(node.language)}">${node.html.replace(/<[^>]*>/g, '')}</code></pre>`,
    table: (node) => all(node.children),
    admonition: (node) =>
      `<${node.kind}>${node.title ? `<title>${all(node.title)}</title>` : ''}${all(node.children)}</${node.kind}>`,
    tabs: (node) => `<tabs>${node.tabs.map((tab) => `<tab ${tab.label}>${all(tab.children)}</tab>`).join('')}</tabs>`,
    component: (node) => `<${node.name}>${all(node.children)}</${node.name}>`,
    url,
    string: (node) => node.key,
    embed: (node) => `<embed ${node.index}>`,
    toc: (node) => `<toc ${node.headings.map((heading) => heading.id).join(' ')}>`,
  };
  const one = (node) => (typeof node === 'string' ? node : writers[node.type](node));
  return all(nodes);
}

/** A document's body, without the line ends that stand beside tags. */
export function bodyOf({ body, outline }) {
  return toHtml(body.nodes, outline.references).replace(/(?<=>)\n+|\n+(?=<)|^\n+/g, '');
}

export async function html(text, options = {}) {
  return bodyOf(await parse(text, options));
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
