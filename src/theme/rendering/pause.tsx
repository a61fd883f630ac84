import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

/** The part of the inline script that gives a pause its effect. Safari ignores `is`, and lays the page out as usual. */
export const pauseScript: string = [
  'customElements.define("gf-pause",class extends HTMLScriptElement{connectedCallback(){',
  'const d=document;if(d.readyState!="loading")return;d.body.offsetTop;',
  // A guide may be painted once it fills the screen, unless the reader is to land further down.
  'const wait=d.head.querySelector("link[rel=expect]");',
  'if(wait&&!location.hash&&!history.state&&d.querySelector("article")?.getBoundingClientRect().bottom>innerHeight)',
  'wait.remove()}},{extends:"script"});',
].join('');

/**
 * Cuts a page's first layout, which would be one long task, into short ones. Chromium's parser yields once 10 ms have
 * passed since a script element: the first element starts that clock, and the second lays out all that came before it.
 */
export function Pause(): ReactElement {
  return (
    <>
      <script type="application/json" />
      <script type="application/json" is="gf-pause" />
    </>
  );
}

const pause = renderToStaticMarkup(<Pause />);

/** Characters of HTML that a slow phone lays out in about 30 ms. What is folded is only parsed. */
export const strides = { prose: 1400, cjk: 800, list: 3500, folded: 16_000 };

/** Each layout revisits the earlier siblings, so strides grow on a very long page to keep the total linear. */
export function nextPause(offset: number, stride: number): number {
  return offset + Math.max(stride, offset / 50);
}

/** The pause goes inside the element, where no selector for its siblings can see it. */
export function endWithPause(element: string): string {
  const end = element.lastIndexOf('</');
  return element.slice(0, end) + pause + element.slice(end);
}

/** Joins the items of a list, with a pause at each stride. The first items also load fonts, so they take longer. */
export function paced(items: string[], stride: number = strides.list): string {
  let html = '';
  let due = stride / 4;
  for (const item of items) {
    const pauses = html.length + item.length > due;
    html += pauses ? endWithPause(item) : item;
    if (pauses) due = nextPause(html.length, stride);
  }
  return html;
}

/**
 * Puts a pause among the rows at each `stride`. Not for a table whose columns fit their content: later rows would move
 * those that are on screen.
 */
export function PacedRows({ stride, children }: { stride: number; children: ReactElement[] }): ReactNode {
  return children.flatMap((row, index) => (index % stride === 2 ? [<Pause key={`pause ${row.key}`} />, row] : row));
}
