import type { OperationMention } from '../../theme/model/datasets.ts';

/** Inline code that holds any text. */
export function code(text: string): string {
  const fence = '`'.repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `\`${text}\``;
}

/** Text that Markdown leaves as it is. */
export function literal(text: string): string {
  return text.replace(/[\\`*[\]<]|\b_|_\b/g, '\\$&');
}

export function operationList(operations: OperationMention[]): string {
  return operations.map(({ method, path }) => code(`${method} ${path}`)).join(', ');
}

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}
