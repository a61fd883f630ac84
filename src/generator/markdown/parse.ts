import { VFile } from 'vfile';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import { limits } from '../limits.ts';
import type { Document, MarkdownOptions } from './document.ts';
import { type Head, readFrontMatter } from './front-matter/read.ts';
import { pipelineFor } from './pipeline.ts';
import { toProse } from './prose/convert.ts';
import { Refusal, tooDeep, tooLarge } from './refusal.ts';
import { sourceOffset } from './scan/draft.ts';
import { createPage, createSource, locate, spanOf } from './source.ts';
import { assignIds } from './syntax/headings.ts';
import { readTree } from './tree.ts';
import { twinOf } from './twin.ts';

/** Parses a guide. `text` has no BOM, and LF line ends. Whatever is wrong with it comes back as diagnostics. */
export async function parseDocument(file: string, text: string, options: MarkdownOptions): Promise<Document> {
  let head: Head = { frontMatter: {}, keyLines: {}, values: {}, bodyStart: 0, diagnostics: [] };
  try {
    if (Buffer.byteLength(text) > limits.guideBytes) throw tooLarge({ file });
    head = readFrontMatter(file, text, options.variables);
    return await parseBody(file, text, head, options);
  } catch (fault) {
    const { frontMatter, keyLines } = head;
    return {
      outline: {
        frontMatter,
        keyLines,
        summary: '',
        anchors: [],
        headingIds: [],
        references: [],
        embeds: [],
        samples: [],
      },
      body: { hasH1: false, nodes: [], headings: [], twin: [] },
      sections: [],
      diagnostics: [...head.diagnostics, diagnose(fault, file, options)],
    };
  }
}

async function parseBody(file: string, text: string, head: Head, options: MarkdownOptions): Promise<Document> {
  const pipeline = pipelineFor(options.fastParser, options.remarkPlugins, options.rehypePlugins);
  const page = createPage(options, pipeline, true);
  page.bytes = Buffer.byteLength(text);
  const source = createSource(page, file, text, head.bodyStart);
  const tree = readTree(source, head.format === 'mdx' || (head.format !== 'md' && /\.mdx$/i.test(file)));
  assignIds(page, tree);
  const [first] = page.headings;
  if (first && first.node === tree.children[0] && first.node.depth === 1) {
    first.mark.top = true;
    first.source.cuts.push(spanOf(first.source, first.node));
  }

  const { frontMatter, keyLines } = head;
  const vfile = new VFile({
    path: file,
    value: source.draft.text,
    data: { hasHtml: page.hasHtml, hasFootnotes: page.hasFootnotes, frontMatter },
  });
  const prose = toProse(page, await pipeline.run(tree, vfile), { file });
  const { nodes, title, hasH1, summary, headings, anchors, references, sections } = prose;
  const headingIds = headings.map(({ level, id }): [number, string] => [level, id]);
  const notes = vfile.messages.map(({ reason, place, source: plugin }) => {
    const offset = place && ('start' in place ? place.start : place).offset;
    const at = offset === undefined ? { file } : locate(source, sourceOffset(source.draft, offset));
    return warning(
      'plugin-message',
      at,
      `${plugin ?? 'A plugin'} reports: ${reason}`,
      'Correct the content that it names.',
    );
  });
  return {
    outline: {
      frontMatter,
      keyLines,
      heading: title?.text,
      summary,
      anchors,
      headingIds,
      references,
      embeds: page.embeds,
      samples: page.samples,
    },
    body: { titleNodes: title?.nodes, hasH1, nodes, headings, twin: twinOf(source) },
    sections,
    diagnostics: [...head.diagnostics, ...page.diagnostics, ...notes],
  };
}

function diagnose(fault: unknown, file: string, { remarkPlugins, rehypePlugins }: MarkdownOptions): Diagnostic {
  if (fault instanceof Refusal) return fault.diagnostic;
  const reason = fault instanceof Error ? fault.message : String(fault);
  if (remarkPlugins.length + rehypePlugins.length > 0) {
    const remedy = 'Check remarkPlugins and rehypePlugins in the config, and the content that they read.';
    return error('plugin-failed', { file }, `A Markdown plugin failed on this page: ${reason}`, remedy);
  }
  if (reason.includes('call stack')) return tooDeep({ file }).diagnostic;
  return error('markdown-failed', { file }, `The page could not be parsed: ${reason}`, 'Report this, with the file.');
}
