import type { Code, RootContent } from 'mdast';
import { readMeta } from '../code/meta.ts';
import { forEachManager } from '../code/package-managers.ts';
import { addMark, type Mark, marked, markOf } from '../marks.ts';
import { locate, type Page, type Source, spanOf } from '../source.ts';

const languageLabels: Record<string, string> = {
  js: 'JavaScript',
  javascript: 'JavaScript',
  ts: 'TypeScript',
  typescript: 'TypeScript',
  jsx: 'JSX',
  tsx: 'TSX',
  json: 'JSON',
  yaml: 'YAML',
  html: 'HTML',
  css: 'CSS',
  php: 'PHP',
  sql: 'SQL',
  http: 'HTTP',
  py: 'Python',
  csharp: 'C#',
  cpp: 'C++',
};

export function code(source: Source, node: Code): RootContent {
  const { page } = source;
  // In "js{1,3}" and "title=x" the first word is not just a language.
  const [, name = '', rest = ''] = /^([^{=]*(?=\{|$))?(.*)$/.exec(node.lang ?? '') ?? [];
  const language = name.toLowerCase() || 'text';
  const meta = `${rest} ${node.meta ?? ''}`.trim();
  const words = readMeta(meta);
  const schema = words.get('schema');
  if (schema !== undefined)
    page.samples.push({ ...locate(source, spanOf(source, node).start), schema, json: node.value });
  node.data = { mark: addMark(page, { type: 'code', language, meta }) };
  if (!words.has('npm2yarn')) return node;
  const panels = forEachManager(node.value).map(([label, value]): Panel => ({ label, nodes: [{ ...node, value }] }));
  return tabGroup(page, 'npm2yarn', panels);
}

interface Panel {
  label: string;
  nodes: RootContent[];
}

/** Gathers each run of fences marked `tab`. With `tab={"span":2}`, a tab takes the next node too. */
export function groupCodeTabs(page: Page, nodes: RootContent[]): RootContent[] {
  const result: RootContent[] = [];
  for (let index = 0; index < nodes.length; ) {
    const panels: Panel[] = [];
    for (let tab = readTab(page, nodes[index]); tab; tab = readTab(page, nodes[index])) {
      panels.push({ label: tab.label, nodes: nodes.slice(index, index + tab.span) });
      index += tab.span;
    }
    result.push(panels.length > 0 ? tabGroup(page, 'code-examples', panels) : (nodes[index++] as RootContent));
  }
  return result;
}

function readTab(page: Page, node: RootContent | undefined): { label: string; span: number } | undefined {
  const mark = node?.type === 'code' ? markOf(page, node) : undefined;
  const typed = mark?.type === 'code' ? readMeta(mark.meta).get('tab') : undefined;
  if (mark?.type !== 'code' || typed === undefined) return undefined;
  const label = typed.startsWith('{') ? /"label"\s*:\s*"([^"]*)"/.exec(typed)?.[1] : typed;
  const { language } = mark;
  const fallback = Object.hasOwn(languageLabels, language) ? languageLabels[language] : undefined;
  const span = Number(/"span"\s*:\s*([1-9]\d*)/.exec(typed)?.[1] ?? 1);
  return { label: label || fallback || language.charAt(0).toUpperCase() + language.slice(1), span };
}

function tabGroup(page: Page, groupId: string, panels: Panel[]): RootContent {
  const counts = new Map<string, number>();
  const items = panels.map(({ label, nodes }) => {
    const name = label.toLowerCase();
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return marked(
      page,
      { type: 'tab', tab: { value: count > 1 ? `${name}-${count}` : name, label }, listed: true },
      nodes,
    );
  });
  const mark: Mark = { type: 'tabs', groupId, selected: panels[0]?.label.toLowerCase() ?? '' };
  return marked(page, mark, items);
}
