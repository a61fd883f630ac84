// The parts of a landing page. Each is plain HTML with a class, so that every view reads it as it reads any other.
//
// <Hero image="/img/hero.svg">          <Grid columns={3}>                          <Steps>
//   # A title                             <LinkCard title="Prices" href="/prices">    1. One step
//   A line of text.                         What it costs.                            2. Another
//   - [A button](/start)                  </LinkCard>                               </Steps>
// </Hero>                               </Grid>

import type { Element, ElementContent } from 'hast';
import { warning } from '../../diagnostics.ts';
import { element } from '../nodes.ts';
import { textProp } from '../props.ts';
import type { Handler, Use } from './types.ts';

const box = (className: string, children: ElementContent[]): Element =>
  element('div', { className: [className] }, children);

const shown = (nodes: ElementContent[]): ElementContent[] =>
  nodes.filter((node) => node.type !== 'text' || node.value.trim() !== '');

const isTag = (node: ElementContent | undefined, tagName: string): node is Element =>
  node?.type === 'element' && node.tagName === tagName;

function paragraph(value: string | undefined): Element[] {
  return value ? [element('p', {}, [{ type: 'text', value }])] : [];
}

function warn({ name, at, context }: Use, problem: string, remedy: string): void {
  context.diagnostics.push(warning('invalid-component', at, `This <${name}> ${problem}.`, remedy));
}

/** The links of a list whose every item is one link. */
function linksOf(list: ElementContent): Element[] | undefined {
  const sole = (node: ElementContent): ElementContent => {
    const [only, second] = isTag(node, 'li') || isTag(node, 'p') ? shown(node.children) : [];
    return only && !second ? sole(only) : node;
  };
  const links = isTag(list, 'ul') ? shown(list.children).map(sole) : undefined;
  return links?.every((link) => isTag(link, 'a')) ? links : undefined;
}

export const hero: Handler = ({ props, at, children }) => {
  const content = children();
  for (const list of content) {
    const links = linksOf(list);
    if (!links || list.type !== 'element') continue;
    list.properties.className = ['hero-actions'];
    for (const link of links) link.properties.className = link === links[0] ? ['button', 'primary'] : ['button'];
  }
  const src = textProp(props.image);
  const properties = { src, alt: textProp(props.alt) ?? '', loading: 'eager' };
  return [
    box('landing-hero', [
      box('hero-text', content),
      ...(src ? [{ ...element('img', properties, []), data: { at } }] : []),
    ]),
  ];
};

export const linkCard: Handler = (use) => {
  const { props, at, inline, children } = use;
  const [title, href] = [textProp(props.title), textProp(props.href ?? props.to)];
  if (!title || !href) warn(use, 'needs a "title" and an "href"', 'Write <LinkCard title="Prices" href="/prices" />.');
  const label: ElementContent[] = [{ type: 'text', value: title ?? href ?? '' }];
  const link = href ? [{ ...element('a', { href }, label), data: { at } }] : label;
  const content = children();
  const text = inline && content.length > 0 ? [element('p', {}, content)] : content;
  // The title's link covers the card, so the text below it may hold links of its own.
  return [box('landing-card', [element('p', {}, link), ...paragraph(textProp(props.description)), ...text])];
};

export const grid: Handler = (use) => {
  const columns = textProp(use.props.columns);
  const isValid = columns === undefined || /^[1-4]$/.test(columns);
  if (!isValid) warn(use, `cannot have ${columns} columns`, 'Give it 1 to 4.');
  // Each heading starts a cell, which takes the text below it.
  const cells: ElementContent[] = [];
  let open: Element | undefined;
  for (const node of shown(use.children())) {
    const isHeading = node.type === 'element' && /^h\d$/.test(node.tagName);
    if (isHeading) open = box('grid-cell', []);
    if (isHeading || !open) cells.push(open ?? node);
    open?.children.push(node);
  }
  return [element('div', { className: ['landing-grid'], dataColumns: isValid ? columns : undefined }, cells)];
};

export const steps: Handler = (use) => {
  const content = use.children();
  if (!content.some((node) => isTag(node, 'ol'))) warn(use, 'holds no numbered list', 'Start each step with "1.".');
  return [box('landing-steps', content)];
};
