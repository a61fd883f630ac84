import { readFileSync } from 'node:fs';
import rehypeRaw from 'rehype-raw';
import { parse, toHtml } from '../markdown/support.ts';

/** The examples that differ on purpose, by reason. docs/writing-guides.md lists the same reasons. */
const differences = {
  'A tag that HTML lacks, or a bare one that nothing closes, is text': [
    150, 164, 166, 203, 493, 496, 526, 538, 615, 616, 617, 619, 625,
  ],
  'Markdown works inside a block of HTML': [161, 193],
  'A tag that never ends is text': [156, 157, 158],
  'Processing instructions, declarations and CDATA are text': [182, 183, 184, 629, 630, 631],
  'Bare URLs and addresses are links, as on GitHub': [604, 608, 610, 613, 614],
};

function readExamples(specFile) {
  const spec = readFileSync(specFile, 'utf8').replaceAll('→', '\t');
  const matches = spec.matchAll(/^`{32} example\n(.*?)^\.\n(.*?)^`{32}$/gms);
  return Array.from(matches, ([, markdown, html], index) => ({ number: index + 1, markdown, html }));
}

function decoded(url) {
  return url.replace(/(?:%[\dA-F]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
}

/** HTML as a browser reads it, less comments, heading ids, URL encoding and white space that cannot be seen. */
function normalise(html) {
  const write = (node, inPre) => {
    if (node.type === 'text') return inPre ? JSON.stringify(node.value) : node.value.replaceAll('<', '&lt;');
    if (node.type !== 'element') return '';
    const { href, src, ...properties } = node.properties;
    if (/^h\d$/.test(node.tagName)) properties.id = undefined;
    if (`${properties.className}` === 'language-text') properties.className = undefined;
    const attributes = JSON.stringify([
      href && decoded(href),
      src && decoded(src),
      Object.entries(properties)
        .filter(([, value]) => value !== undefined)
        .sort(),
    ]);
    const children = node.children.map((child) => write(child, inPre || node.tagName === 'pre')).join('');
    return `<${node.tagName} ${attributes}>${inPre ? children.replaceAll(' ', '·') : children}</${node.tagName}>`;
  };
  const root = rehypeRaw()({ type: 'root', children: [{ type: 'raw', value: html.trimEnd() }] });
  const text = root.children.map((child) => write(child, false)).join('');
  return text
    .replace(/[ \n]+/g, ' ')
    .replace(/ ?(<\/?(?:p|h\d|[uo]l|li|blockquote|pre|hr|div|table|tbody|tr|td|textarea|style)\b[^>]*>) ?/g, '$1')
    .trim();
}

async function render(markdown, fastParser) {
  // An empty block of front matter keeps an example that starts with "---" from being read as one.
  const { body, outline } = await parse(`---\n---\n${markdown}`, { fastParser });
  const title = body.titleNodes ? `<h1>${toHtml(body.titleNodes, outline.references)}</h1>` : '';
  // CommonMark ends a code block with a line end, which the theme has no use for.
  const nodes = toHtml(body.nodes, outline.references);
  return title + nodes.replace(/(<pre><code class="language-[^"]*">[^<]+)(?=<\/code>)/g, '$1\n');
}

/** Runs every example of the CommonMark spec through both parsers, and gives the failures. */
export async function checkCommonMark(specFile: string): Promise<string[]> {
  const examples = readExamples(specFile);
  const listed = new Set(Object.values(differences).flat());
  const failures = examples.length === 0 ? [`${specFile} has no examples.`] : [];
  for (const { number, markdown, html } of examples) {
    const [fast, remark] = [await render(markdown, true), await render(markdown, false)];
    const fail = (problem) => failures.push(`Example ${number}, ${JSON.stringify(markdown)}: ${problem}`);
    const same = normalise(remark) === normalise(html);
    if (fast !== remark) fail(`satteri gives ${JSON.stringify(fast)}, and remark-parse ${JSON.stringify(remark)}.`);
    else if (same && listed.has(number)) fail('it is listed as a difference, but passes.');
    else if (!same && !listed.has(number)) fail(`expected ${JSON.stringify(html)}, got ${JSON.stringify(fast)}.`);
  }
  return failures;
}
