import { remember } from '../../shared/memo.ts';
import type { FieldGroup, FieldTree, FieldView } from '../model.ts';
import type { Scope } from '../rendering/context.tsx';
import { escapeHtml } from '../rendering/html.ts';
import { paced, strides } from '../rendering/pause.tsx';
import { shell, slot } from '../rendering/shell.ts';
import { format } from '../strings/format.ts';
import { fill, fragmentOf } from './links.tsx';
import { once } from './once.ts';
import { foldHtml, linkHtml, marksHtml, onwardHtml, summaryHtml, typeHtml } from './summary.tsx';

const row = (datasets: boolean) => () => (
  <li id={slot(0)} data-dataset={datasets ? slot(5) : undefined}>
    <p className="head">
      <a href={`#${slot(1)}`}>{slot(2)}</a> {slot(3)}
    </p>
    {slot(4)}
  </li>
);
const [plainRow, datasetRow] = [row(false), row(true)];
const dataset = () => <span className="dataset">{slot(0)}</span>;

function nameHtml(scope: Scope, { role, name }: FieldView, index: number): string {
  const { strings } = scope;
  if (role === 'field' || role === 'item') return escapeHtml(name || '""');
  if (role === 'variant') return escapeHtml(name || format(strings['api.role.variant'], { number: index + 1 }));
  if (role === 'key' && name) return escapeHtml(`{${name}}`);
  const label = shell(scope, `api role ${role}`, () => <i>{strings[`api.role.${role}`]}</i>);
  return name ? `${label} ${escapeHtml(name)}` : label;
}

function foldLabel({ strings }: Scope, groups: FieldGroup[]): string {
  const labels = groups.map(({ kind, fields: { length: count } }) => {
    if (kind === 'conditions') return strings['api.conditions'];
    if (kind !== 'fields') return format(strings['api.variants'], { count });
    return count === 1 ? strings['api.field'] : format(strings['api.fields'], { count });
  });
  return labels.join(' · ');
}

function rowHtml(scope: Scope, prefix: string, field: FieldView, index: number, open: boolean): string {
  const { strings } = scope;
  const { role, name, path, required, datasets, summary, groups, more } = field;
  const [only] = summary.type;
  const repeatsName =
    role === 'variant' && summary.type.length === 1 && typeof only === 'object' && only.label === name;
  const onlyConstrains = role === 'variant' && only === 'any' && summary.facts.length > 0;
  let head = repeatsName || onlyConstrains ? '' : typeHtml(scope, summary);
  if (required) head += ` ${shell(scope, 'api required', () => <b>{strings['api.required']}</b>)}`;
  head += marksHtml(scope, summary);
  for (const each of datasets) head += ` ${shell(scope, 'api dataset', dataset, [escapeHtml(each)])}`;

  let body = summaryHtml(scope, summary, name);
  for (const { label, url } of more) {
    body += onwardHtml(scope, linkHtml(scope, { label: format(strings['api.seeFields'], { name: label }), url }));
  }
  if (groups.length > 0)
    body += foldHtml(scope, foldLabel(scope, groups), groupsHtml(scope, prefix, groups, false), open);

  const id = prefix + path;
  const values = [escapeHtml(id), escapeHtml(fragmentOf(id)), nameHtml(scope, field, index), head, body];
  if (datasets.length === 0) return shell(scope, 'api row', plainRow, values);
  return shell(scope, 'api dataset row', datasetRow, [...values, datasets.map(encodeURIComponent).join(' ')]);
}

function groupsHtml(scope: Scope, prefix: string, groups: FieldGroup[], top: boolean): string {
  const { strings } = scope;
  let html = '';
  for (const { kind, discriminator, fields } of groups) {
    const isUnion = kind === 'oneOf' || kind === 'anyOf';
    const list = () => (
      <>
        {isUnion && (
          <p className="union">
            {strings[`api.group.${kind}`]}
            {discriminator && <> · {fill(strings['api.group.by'], { name: <code>{slot(1)}</code> })}</>}
          </p>
        )}
        <ul className={isUnion ? 'fields variants' : 'fields'}>{slot(0)}</ul>
      </>
    );
    const opensFirst = top && (isUnion || fields.length === 1);
    const rows = paced(
      fields.map((field, index) => rowHtml(scope, prefix, field, index, opensFirst && index === 0)),
      top ? strides.list : strides.folded,
    );
    html += shell(scope, `api ${kind}${discriminator ? ' by' : ''} list`, list, [
      rows,
      escapeHtml(discriminator ?? ''),
    ]);
  }
  return html;
}

const about = () => <div className="about">{slot(0)}</div>;
const aboutHead = () => <p className="head">{slot(0)}</p>;

function rootHtml(scope: Scope, { prefix, root: { summary, groups } }: FieldTree): string {
  const rows = groupsHtml(scope, prefix, groups, true);
  if (!summary) return rows;
  // Fields say by themselves that they are an object's.
  const isEvident = groups.length > 0 && String(summary.type) === 'object';
  const head = (isEvident ? '' : typeHtml(scope, summary)) + marksHtml(scope, summary);
  const text = (head && shell(scope, 'api about head', aboutHead, [head])) + summaryHtml(scope, summary, '');
  return (text && shell(scope, 'api about', about, [text])) + rows;
}

const byPrefix = once((_scope, _root: FieldTree['root']) => new Map<string, string>());

export function treeHtml(scope: Scope, tree: FieldTree): string {
  return remember(byPrefix(scope, tree.root), tree.prefix, () => rootHtml(scope, tree));
}
