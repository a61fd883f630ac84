import type { ApiLink, Fact, RichText, SchemaSummary } from '../model.ts';
import { proseHtml } from '../prose/nodes.tsx';
import { type Scope, toHtml } from '../rendering/context.tsx';
import { escapeHtml } from '../rendering/html.ts';
import { shell, slot } from '../rendering/shell.ts';
import { format } from '../strings/format.ts';
import { badges, isOutside, Link } from './links.tsx';
import { once } from './once.ts';

// A large reference has a hundred thousand rows, so each piece of one is rendered once and then filled in.

/** A longer list of values starts folded. */
const valuesShown = 24;

const prose = () => <div className="prose">{slot(0)}</div>;
const type = () => <span className="type">{slot(0)}</span>;
const code = () => <code>{slot(0)}</code>;
const fact = () => <span>{`${slot(0)} ${slot(1)} `}</span>;
const facts = () => <p className="facts">{slot(0)}</p>;
const title = () => <p className="title">{slot(0)}</p>;
const onward = () => <p className="onward">{slot(0)}</p>;
const values = () => <dl className="values">{slot(0)}</dl>;
const value = () => (
  <div>
    <dt>{slot(0)}</dt>
    <dd>{slot(1)}</dd>
  </div>
);

function textHtml(scope: Scope, { nodes, targets }: RichText): string {
  return shell(scope, 'api prose', prose, [proseHtml(nodes, { scope, targets })]);
}

function codesHtml(scope: Scope, list: string[]): string {
  return list.map((text) => shell(scope, 'api code', code, [escapeHtml(text)])).join(' ');
}

export function linkHtml(scope: Scope, { label, url }: ApiLink): string {
  if (url === undefined) return escapeHtml(label);
  const outside = isOutside(url);
  const link = () => <Link to={{ label: slot(0), url: slot(1) }} outside={outside} />;
  return shell(scope, outside ? 'api outside link' : 'api link', link, [escapeHtml(label), escapeHtml(url)]);
}

export function onwardHtml(scope: Scope, link: string): string {
  return shell(scope, 'api onward', onward, [link]);
}

export function foldHtml(scope: Scope, label: string, content: string, open: boolean): string {
  const fold = () => (
    <details className="fold" open={open}>
      <summary>{slot(0)}</summary>
      {slot(1)}
    </details>
  );
  return shell(scope, open ? 'api open fold' : 'api fold', fold, [escapeHtml(label), content]);
}

export const typeHtml = once((scope, summary: SchemaSummary): string => {
  let html = '';
  for (const part of summary.type) html += typeof part === 'string' ? escapeHtml(part) : linkHtml(scope, part);
  return shell(scope, 'api type', type, [html]);
});

export function marksHtml(scope: Scope, summary: SchemaSummary): string {
  let html = '';
  for (const flag of summary.flags) {
    const mark = () => (
      <span className={flag === 'deprecated' ? 'flag deprecated' : 'flag'}>{scope.strings[`api.flag.${flag}`]}</span>
    );
    html += ` ${shell(scope, `api flag ${flag}`, mark)}`;
  }
  return summary.badges.length > 0 ? html + toHtml(scope, badges(summary.badges)) : html;
}

function factHtml(scope: Scope, name: string, list: string[]): string {
  return shell(scope, 'api fact', fact, [escapeHtml(name), codesHtml(scope, list)]);
}

function factName({ strings }: Scope, { label, subject, each }: Fact): string {
  if (label === 'extension') return subject ?? '';
  const name = (each ? `${strings['api.fact.each']} ` : '') + strings[`api.fact.${label}`];
  return subject ? `${name} ${label === 'example' ? `(${subject})` : subject}` : name;
}

export function factsHtml(scope: Scope, list: Fact[]): string {
  let html = '';
  for (const each of list) html += factHtml(scope, factName(scope, each), each.values);
  return html && shell(scope, 'api facts', facts, [html]);
}

function choicesHtml(scope: Scope, list: NonNullable<SchemaSummary['choices']>): string {
  const { strings } = scope;
  const described = ({ value: text, description }: (typeof list)[number]): string =>
    shell(scope, 'api value', value, [codesHtml(scope, [text]), description ? textHtml(scope, description) : '']);
  const texts = list.map((choice) => choice.value);
  const html = list.some((choice) => choice.description)
    ? shell(scope, 'api values', values, [list.map(described).join('')])
    : shell(scope, 'api facts', facts, [factHtml(scope, strings['api.allowed'], texts)]);
  if (list.length <= valuesShown) return html;
  return foldHtml(scope, format(strings['api.values'], { count: list.length }), html, false);
}

const detailsHtml = once((scope, summary: SchemaSummary): string => {
  const { descriptions, choices, allChoices, docs } = summary;
  let html = '';
  for (const text of descriptions) html += textHtml(scope, text);
  if (choices) html += choicesHtml(scope, choices);
  if (allChoices) {
    const label = format(scope.strings['api.more'], { count: allChoices.count - (choices?.length ?? 0) });
    html += onwardHtml(scope, linkHtml(scope, { label, url: allChoices.url }));
  }
  html += factsHtml(scope, summary.facts);
  return docs ? html + onwardHtml(scope, linkHtml(scope, docs)) : html;
});

/** All that follows a row's first line. The title is left out where the row is named by it. */
export function summaryHtml(scope: Scope, summary: SchemaSummary, name: string): string {
  const isTitled = summary.title && summary.title !== name && summary.descriptions.length === 0;
  return (
    (isTitled ? shell(scope, 'api title', title, [escapeHtml(summary.title ?? '')]) : '') + detailsHtml(scope, summary)
  );
}
