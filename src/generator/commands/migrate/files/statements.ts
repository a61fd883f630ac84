import type { AnyNode } from 'acorn';
import { splitFrontMatter } from '../../../markdown/front-matter/split.ts';
import { createJsParser } from '../../../markdown/javascript/parse.ts';

/** A stretch of a guide. Joined, they are the guide again. */
export interface Stretch {
  kind: 'prose' | 'code' | 'statement';
  text: string;
  /** The `import` or `export`. Its offsets are not those of `text`. */
  node?: AnyNode;
}

/** The statements at the start of `text`, which end at the first blank line at which they are complete. */
function statementsAt(text: string): Stretch[] {
  const parser = createJsParser(Number.POSITIVE_INFINITY, () => new Error());
  for (const { index } of text.matchAll(/\n[ \t]*(?=\n|```|:::|<|#)|$/g)) {
    const program = parser.program(text.slice(0, index));
    if ('at' in program && program.at < index) break;
    if ('at' in program) continue;
    const nodes = program.body.filter(({ type }) => /^(?:Im|Ex)port/.test(type));
    return nodes.map((node, at) => ({ kind: 'statement', text: text.slice(nodes[at - 1]?.end ?? 0, node.end), node }));
  }
  return [];
}

/** Cuts a guide into what may be rewritten and what must stay as typed: its fenced and inline code. */
export function splitGuide(text: string): Stretch[] {
  const stretches: Stretch[] = [];
  const start =
    /^[ \t>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}(?=[^`\n]*$)|~{3,})(.*)|^(?:import|export)\s|(?<!`)(`+)[^`\n]+?\3/gm;
  let [done, wrapper] = [0, ''];
  start.lastIndex = splitFrontMatter(text)?.bodyStart ?? 0;
  for (let match = start.exec(text); match; match = start.exec(text)) {
    const [found, fence, info = '', ticks] = match;
    // What an `mdx-code-block` fence holds is the page's own content.
    const opens = info.trim() === 'mdx-code-block';
    if (fence && (opens || (fence === wrapper && info.trim() === ''))) {
      wrapper = opens ? fence : '';
      continue;
    }
    const rest = text.slice(match.index);
    const block = fence && new RegExp(`^.*(?:[^]*?\\n[ \\t>]*${fence}+[ \\t]*(?=\\n|$)|[^]*)`).exec(rest)?.[0];
    const taken: Stretch[] = block || ticks ? [{ kind: 'code', text: block || found }] : statementsAt(rest);
    if (taken.length === 0) continue;
    stretches.push({ kind: 'prose', text: text.slice(done, match.index) }, ...taken);
    done = taken.reduce((end, stretch) => end + stretch.text.length, match.index);
    start.lastIndex = done;
  }
  return [...stretches, { kind: 'prose', text: text.slice(done) }];
}
