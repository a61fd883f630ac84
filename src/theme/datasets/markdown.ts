// "Copy as Markdown" leaves out what "My datasets" hides on the page, and says so.

import { allNames, givenNames } from '../dataset-names.ts';
import { format } from '../strings/format.ts';
import { shownChoice } from './choices.ts';
import { readSettings } from './settings.ts';

const isShown = (element: Element): boolean => getComputedStyle(element).display !== 'none';

/** Not `innerText`, which gives all the text of an example whose tab is closed. */
function shownText(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  return isShown(node) ? [...node.childNodes].map(shownText).join('') : '';
}

/** Puts each example as the page shows it in place of the whole one, at whatever depth that is indented. */
function trimExamples(markdown: string): string {
  const blocks = [...document.querySelectorAll('main pre:has(.member)')];
  const shown = new Map(blocks.map((block) => [block.textContent, shownText(block)]));
  return markdown.replace(/^( *)(`{3,})json\n(.*?)\n\1\2$/gms, (whole, indent: string, fence: string, code: string) => {
    const trimmed = shown.get(code.replaceAll(`\n${indent}`, '\n').slice(indent.length));
    return trimmed === undefined ? whole : `${fence}json\n${trimmed}\n${fence}`.replace(/^/gm, indent);
  });
}

/** The datasets of a field's line: "- `id` (`integer`; Dataset: Basic)", or a table's row with a cell of them. */
function datasetsOfLine(line: string, all: string[]): string[] {
  const text = line.replace(/(`+).*?\1/g, '').replace(/\\(.)/g, '$1');
  if (text.startsWith('|')) {
    const cells = text.split('|').slice(2);
    return (
      cells.map((cell) => cell.trim().split(', ')).find((names) => names.every((name) => all.includes(name))) ?? []
    );
  }
  return /^ *- /.test(text) ? all.filter((name) => [';', ')'].some((end) => text.includes(`: ${name}${end}`))) : [];
}

/** A field goes with the lines indented under it, unless one of those is a field of the reader's. */
function trimFields(markdown: string, all: string[], mine: string[]): string {
  const lines = markdown.split('\n');
  const datasets = lines.map((line) => datasetsOfLine(line, all));
  const isMine = (names: string[]): boolean => names.some((name) => mine.includes(name));
  const depthOf = (at: number): number => lines[at]?.search(/\S/) ?? 0;
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (datasets[at]?.length) {
      let last = at;
      for (let next = at + 1; depthOf(next) < 0 || depthOf(next) > depthOf(at); next++)
        if (depthOf(next) > 0) last = next;
      if (!datasets.slice(at, last + 1).some(isMine)) {
        at = last;
        continue;
      }
    }
    kept.push(lines[at] ?? '');
  }
  return kept.join('\n');
}

export function trimMarkdown(markdown: string): string {
  const { datasets, strings } = readSettings();
  const choice = shownChoice();
  const all = allNames(datasets);
  const withExamples = trimExamples(markdown);
  const trimmed = choice.hide ? trimFields(withExamples, all, givenNames(choice.ticked, datasets)) : withExamples;
  if (trimmed === markdown) return markdown;
  const needs = [...document.querySelectorAll('.withheld')].filter(isShown).flatMap((note) => [...note.children]);
  const names = new Set(needs.filter(isShown).map((name) => name.textContent?.trim()));
  return `${trimmed.trimEnd()}\n\n> ${format(strings['mine.leftOut'], { names: [...names].join(', ') })}\n`;
}
