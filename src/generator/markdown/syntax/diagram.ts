// ```mermaid
// flowchart LR
//   Artist --> Release
// ```
//
// The browser draws it. Everywhere else it is a code block.

/** Each diagram has a link with this URL, which leads to the site's copy of Mermaid. */
export const mermaidUrl = 'gatefold:mermaid';

/** The steps of the frame's height. */
const [least, most] = [1, 6];

/**
 * How tall a frame the diagram gets, guessed from its source. The frame is there before the drawing, which is scaled to
 * fit it, so that nothing shifts.
 */
export function frameSize(source: string): number {
  const [head = '', ...lines] = source
    .replace(/^\s*---\n.*?\n---/s, '')
    .split(/[\n;]/)
    .map((line) => line.trim())
    .filter(
      (line) => line && !/^(?:%%|acc(?:Title|Descr)|class(?:Def)? \S+ \S|style |linkStyle |click |end$)/.test(line),
    );
  const isSideways =
    /\b(?:LR|RL)\b|^(?:gantt|gitGraph)/.test(head) || lines.some((line) => /^direction [LR]/.test(line));
  let size = 4;
  if (isSideways) size = 1 + lines.length / 4;
  else if (/^sequence/.test(head)) size = 2 + lines.length / 2;
  else if (/^(?:graph|flowchart|state|class|er)/.test(head)) size = 1.5 + lines.length * 0.7;
  return Math.min(most, Math.max(least, Math.round(size)));
}
