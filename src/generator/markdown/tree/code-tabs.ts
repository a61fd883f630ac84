import type { Code, RootContent } from 'mdast';
import { readFence } from '../code/meta.ts';
import { forEachManager } from '../code/package-managers.ts';
import { type JsxAttribute, jsxElement } from '../nodes.ts';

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

interface Panel {
  label: string;
  nodes: RootContent[];
}

/** Turns each `npm2yarn` fence, and each run of fences marked `tab`, into `<Tabs>`. */
export function groupCodeTabs(nodes: RootContent[]): RootContent[] {
  const result: RootContent[] = [];
  for (let index = 0; index < nodes.length; ) {
    const panels: Panel[] = [];
    for (let tab = readTab(nodes[index]); tab; tab = readTab(nodes[index])) {
      panels.push({ label: tab.label, nodes: nodes.slice(index, index + tab.span).map(withManagers) });
      index += tab.span;
    }
    result.push(panels.length > 0 ? tabs('code-examples', panels) : withManagers(nodes[index++] as RootContent));
  }
  return result;
}

function withManagers(node: RootContent): RootContent {
  if (node.type !== 'code' || !readFence(node).words.has('npm2yarn')) return node;
  // Without the word, a site's own npm2yarn plugin does not make the tabs again.
  const panel = (value: string): Code => ({ ...node, meta: node.meta?.replace('npm2yarn', ''), value });
  const panels = forEachManager(node.value).map(([label, value]) => ({ label, nodes: [panel(value)] }));
  return tabs('npm2yarn', panels);
}

/** With `tab={"span":2}`, a tab takes the next node too. */
function readTab(node: RootContent | undefined): { label: string; span: number } | undefined {
  if (node?.type !== 'code') return undefined;
  const { language, words } = readFence(node);
  const typed = words.get('tab');
  if (typed === undefined) return undefined;
  const label = typed.startsWith('{') ? /"label"\s*:\s*"([^"]*)"/.exec(typed)?.[1] : typed;
  const fallback = Object.hasOwn(languageLabels, language) ? languageLabels[language] : undefined;
  const span = Number(/"span"\s*:\s*([1-9]\d*)/.exec(typed)?.[1] ?? 1);
  return { label: label || fallback || language.charAt(0).toUpperCase() + language.slice(1), span };
}

function tabs(groupId: string, panels: Panel[]): RootContent {
  const attribute = (name: string, value: string): JsxAttribute => ({ type: 'mdxJsxAttribute', name, value });
  const counts = new Map<string, number>();
  const items = panels.map(({ label, nodes }) => {
    const name = label.toLowerCase();
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const attributes = [attribute('value', count > 1 ? `${name}-${count}` : name), attribute('label', label)];
    return { ...jsxElement('TabItem', attributes, nodes, false), data: { from: '@theme/TabItem' } };
  });
  const group = jsxElement('Tabs', [attribute('groupId', groupId)], items as RootContent[], false);
  return { ...group, data: { from: '@theme/Tabs' } } as RootContent;
}
