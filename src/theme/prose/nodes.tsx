import { createElement, Fragment, type ReactNode } from 'react';
import { islands } from '../custom/server.ts';
import type { ProseNode, Target } from '../model.ts';
import { Html, SiteMarkup } from '../rendering/html.tsx';
import type { Strings } from '../strings/index.ts';
import './prose.css';
import './scrolling.css';
import './table.css';
import { Admonition } from './Admonition.tsx';
import { CodeBlock } from './CodeBlock.tsx';
import { Diagram } from './Diagram.tsx';
import { Heading } from './Heading.tsx';
import { HeadingList } from './HeadingList.tsx';
import { pageIsland } from './reactPage.tsx';
import { Tabs } from './Tabs.tsx';
import { Image, Link } from './targets.tsx';

/** What the nodes of one text refer to. */
export interface ProseContext {
  strings: Strings;
  targets: Target[];
  embed?: (index: number) => ReactNode;
  /** From a translated heading's id to the original's. */
  aliases?: Map<string, string>;
}

type Node = Exclude<ProseNode, string>;
type Handlers = { [Type in Node['type']]: (node: Extract<Node, { type: Type }>, context: ProseContext) => ReactNode };

const handlers: Handlers = {
  link: (node, context) => (
    <Link node={node} target={context.targets[node.target]}>
      {renderNodes(node.children, context)}
    </Link>
  ),

  image: (node, { targets }) => <Image node={node} target={targets[node.target]} />,

  url: (node, { targets }) => targets[node.target]?.url,

  string: (node, { strings }) => strings[node.key],

  embed: (node, { embed }) => embed?.(node.index),

  code({ diagram, ...node }, { targets }) {
    const script = diagram && targets[diagram.target]?.url;
    if (!diagram || !script) return <CodeBlock {...node} />;
    return (
      <Diagram script={script} size={diagram.size}>
        <CodeBlock {...node} />
      </Diagram>
    );
  },

  heading: ({ level, id, text, children }, context) => (
    <Heading level={level} id={id} text={text} alias={context.aliases?.get(id)}>
      {renderNodes(children, context)}
    </Heading>
  ),

  admonition: ({ kind, title, id, className, children }, context) => (
    <Admonition kind={kind} title={title && renderNodes(title, context)} id={id} className={className}>
      {renderNodes(children, context)}
    </Admonition>
  ),

  tabs(node, context) {
    const tabs = node.tabs.map(({ value, label, className, children }) => ({
      value,
      label,
      panelClassName: className,
      content: renderNodes(children, context),
    }));
    const { selected, groupId, queryString, className } = node;
    return <Tabs tabs={tabs} selected={selected} group={groupId} query={queryString} className={className} />;
  },

  table: (node, context) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className="table" tabIndex={0}>
      {renderNodes(node.children, context)}
    </div>
  ),

  toc: (node) => <HeadingList headings={node.headings} />,

  island({ name, props, children }, context) {
    const Component = islands[name] ?? pageIsland(name);
    const content = children.length > 0 ? [renderNodes(children, context)] : [];
    return <SiteMarkup>{createElement(Component ?? Fragment, props, ...content)}</SiteMarkup>;
  },
};

function renderNode(node: ProseNode, context: ProseContext): ReactNode {
  return typeof node === 'string' ? <Html html={node} prose /> : handlers[node.type](node as never, context);
}

/** The nodes have no keys, since prose is rendered once and never updated. */
export function renderNodes(nodes: ProseNode[], context: ProseContext): ReactNode[] {
  return nodes.map((node) => renderNode(node, context));
}
