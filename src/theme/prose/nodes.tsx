import type { ProseNode, Target } from '../model.ts';
import type { Scope } from '../rendering/context.tsx';
import { escapeHtml } from '../rendering/html.ts';
import { endWithPause, nextPause, strides } from '../rendering/pause.tsx';
import { around, shell, slot } from '../rendering/shell.ts';
import { format } from '../strings/format.ts';
import './prose.css';
import './table.css';
import { Admonition } from './Admonition.tsx';
import { CodeBlock } from './CodeBlock.tsx';
import { Heading } from './Heading.tsx';
import { HeadingList } from './HeadingList.tsx';
import { siteComponentHtml } from './siteComponent.tsx';
import { Tabs } from './Tabs.tsx';

export interface ProseScope {
  scope: Scope;
  targets: Target[];
  embedHtml?: (index: number) => string;
  /** From a translated heading's id to the original's. */
  aliases?: Map<string, string>;
}

type Node = Exclude<ProseNode, string>;
type Handlers = { [Type in Node['type']]: (node: Extract<Node, { type: Type }>, prose: ProseScope) => string };

const handlers: Handlers = {
  link(node, prose) {
    const target = prose.targets[node.target];
    const text = proseHtml(node.children, prose);
    if (target?.url === undefined) return text;
    const opens = target.kind === 'page' || / target=/.test(node.attributes) ? '' : ' target="_blank"';
    const rel = opens && !/ rel=/.test(node.attributes) ? ' rel="noopener noreferrer"' : '';
    return `<a href="${escapeHtml(target.url)}"${node.attributes}${opens}${rel}>${text}</a>`;
  },

  image(node, { targets }) {
    const { url, width, height } = targets[node.target] ?? {};
    const source = url === undefined ? '' : ` src="${escapeHtml(url)}"`;
    const size = !node.sized && width && height ? ` width="${width}" height="${height}"` : '';
    const loading = / loading=/.test(node.attributes) ? '' : ' loading="lazy"';
    return `<img${source}${node.attributes}${size}${loading}>`;
  },

  url: (node, { targets }) => escapeHtml(targets[node.target]?.url ?? ''),

  string: (node, { scope }) => escapeHtml(scope.strings[node.key]),

  embed: (node, prose) => prose.embedHtml?.(node.index) ?? '',

  code(node, { scope }) {
    if (node.firstLine !== undefined) return around(scope, <CodeBlock {...node} />);
    const title = node.title ? slot(2) : undefined;
    const block = () => <CodeBlock html={slot(0)} language={slot(1)} title={title} />;
    const values = [node.html, escapeHtml(node.language), escapeHtml(node.title ?? '')];
    return shell(scope, title ? 'titled code' : 'code', block, values);
  },

  heading(node, prose) {
    const { scope } = prose;
    const text = proseHtml(node.children, prose);
    if (!node.id) return `<h${node.level}>${text}</h${node.level}>`;
    const alias = prose.aliases?.get(node.id);
    const heading = () => (
      <Heading
        level={node.level}
        id={slot(0)}
        href={`#${slot(0)}`}
        linkLabel={format(scope.strings['prose.headingLink'], { title: slot(1) })}
        alias={alias && slot(2)}
      >
        {slot(3)}
      </Heading>
    );
    const values = [escapeHtml(node.id), escapeHtml(node.text), escapeHtml(alias ?? ''), text];
    return shell(scope, `h${node.level}${alias ? ' alias' : ''}`, heading, values);
  },

  admonition({ kind, title, id, className, children }, prose) {
    const box = () => (
      <Admonition kind={kind} title={title && slot(1)} id={id} className={className}>
        {slot(0)}
      </Admonition>
    );
    const values = [proseHtml(children, prose), proseHtml(title ?? [], prose)];
    if (id || className) return around(prose.scope, box(), values);
    return shell(prose.scope, `admonition ${kind}${title ? ' titled' : ''}`, box, values);
  },

  tabs(node, prose) {
    const tabs = node.tabs.map(({ value, label, className }, index) => ({
      value,
      label,
      panelClassName: className,
      content: slot(index),
    }));
    return around(
      prose.scope,
      <Tabs
        tabs={tabs}
        selected={node.selected}
        group={node.groupId}
        query={node.queryString}
        className={node.className}
      />,
      node.tabs.map((tab) => proseHtml(tab.children, prose)),
    );
  },

  table(node, prose) {
    const frame = () => (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      <div className="table" tabIndex={0}>
        {slot(0)}
      </div>
    );
    return shell(prose.scope, 'table', frame, [proseHtml(node.children, prose)]);
  },

  toc: (node, { scope }) => around(scope, <HeadingList headings={node.headings} />),

  component: (node, prose) => siteComponentHtml(prose.scope, node.name, node.props, proseHtml(node.children, prose)),
};

const pausing = new Set<Node['type']>(['heading', 'code', 'table']);

export function proseHtml(nodes: ProseNode[], prose: ProseScope): string {
  let html = '';
  const stride = /^(ja|ko|zh)\b/.test(prose.scope.site.locale) ? strides.cjk : strides.prose;
  let due = stride / 2;
  for (const node of nodes) {
    if (typeof node === 'string') {
      html += node;
      continue;
    }
    const part = handlers[node.type](node as never, prose);
    const pauses = html.length + part.length > due && pausing.has(node.type);
    html += pauses ? endWithPause(part) : part;
    if (pauses) due = nextPause(html.length, stride);
  }
  return html;
}
