import { VFile } from 'vfile';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import { limits } from '../limits.ts';
import type { Document, MarkdownOptions } from './document.ts';
import { type Head, readFrontMatter } from './front-matter/read.ts';
import { createPipeline, type Pipeline, plainPipeline } from './pipeline.ts';
import { Refusal, tooDeep, tooLarge } from './refusal.ts';
import { sourceOffset } from './scan/mask.ts';
import { createContext, createSource, locate, type Source } from './source.ts';
import { assignIds } from './tree/headings.ts';
import { readTree } from './tree/read.ts';
import { documentOf } from './views/document.ts';

/** Parses a guide. `text` has no BOM, and LF line ends. Whatever is wrong with it comes back as diagnostics. */
export async function parseDocument(file: string, text: string, options: MarkdownOptions): Promise<Document> {
  let head: Head = { frontMatter: {}, keyLines: {}, values: {}, bodyStart: 0, diagnostics: [] };
  try {
    if (Buffer.byteLength(text) > limits.guideBytes) throw tooLarge({ file });
    head = readFrontMatter(file, text, options.variables, options.viewer);
    return await parseBody(file, text, head, options);
  } catch (fault) {
    const empty = documentOf({ type: 'root', children: [] }, file, { ...head, samples: [] });
    return { ...empty, diagnostics: [...head.diagnostics, diagnose(fault, file, options)] };
  }
}

function hasPlugins({ remarkPlugins, rehypePlugins }: MarkdownOptions): boolean {
  return remarkPlugins.length + rehypePlugins.length > 0;
}

function pipelineFor(options: MarkdownOptions): Pipeline {
  const { fastParser, remarkPlugins, rehypePlugins, reuse = {} } = options;
  if (!hasPlugins(options)) return plainPipeline(fastParser);
  reuse.pipeline ??= createPipeline(fastParser, remarkPlugins, rehypePlugins);
  return reuse.pipeline;
}

async function parseBody(file: string, text: string, head: Head, options: MarkdownOptions): Promise<Document> {
  const pipeline = pipelineFor(options);
  const context = createContext(options, { guide: true, at: { file }, pipeline, hasPlugins: hasPlugins(options) });
  context.bytes = Buffer.byteLength(text);
  const source = createSource(context, file, text, head);
  const markdown = readTree(source);
  assignIds(context, markdown);
  const data = { gatefold: context, frontMatter: head.frontMatter };
  const vfile = new VFile({ path: file, value: source.masked.text, data });
  const tree = await pipeline.run(markdown, vfile);
  return {
    ...documentOf(tree, file, { ...head, samples: context.samples, hidden: context.hidden }),
    tree: context.hasSiteComponent ? tree : undefined,
    diagnostics: [...head.diagnostics, ...context.diagnostics, ...pluginMessages(vfile, source)],
  };
}

function pluginMessages({ messages }: VFile, source: Source): Diagnostic[] {
  return messages.map(({ reason, place, source: plugin }) => {
    const offset = place && ('start' in place ? place.start : place).offset;
    const at = offset === undefined ? source.context.at : locate(source, sourceOffset(source.masked, offset));
    const message = `${plugin ?? 'A plugin'} reports: ${reason}`;
    return warning('plugin-message', at, message, 'Correct the content that it names.');
  });
}

function diagnose(fault: unknown, file: string, options: MarkdownOptions): Diagnostic {
  if (fault instanceof Refusal) return fault.diagnostic;
  const reason = fault instanceof Error ? fault.message : String(fault);
  if (hasPlugins(options)) {
    const remedy = 'Check remarkPlugins and rehypePlugins in the config, and the content that they read.';
    return error('plugin-failed', { file }, `A Markdown plugin failed on this page: ${reason}`, remedy);
  }
  if (reason.includes('call stack')) return tooDeep({ file }).diagnostic;
  return error('markdown-failed', { file }, `The page could not be parsed: ${reason}`, 'Report this, with the file.');
}
