import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { FieldGroup, FieldTree, FieldView } from '../model.ts';
import { type Scope, toHtml, useScope } from '../rendering/context.tsx';
import { escapeHtml } from '../rendering/html.ts';
import { format } from '../strings/format.ts';
import { codes, fill, fragmentOf, Link } from './links.tsx';
import { marks, summaryBody, typeLabel } from './summary.tsx';
import './fields.css';

/** Stand for a tree's prefix in an id and in a link, so that one rendering serves every place that shows the tree. */
const idPrefix = '\uFDD0';
const hrefPrefix = '\uFDD1';

function nameOf({ strings }: Scope, { role, name }: FieldView, index: number): ReactNode {
  if (role === 'field' || role === 'item') return name || '""';
  if (role === 'variant') return name || format(strings['api.role.variant'], { number: index + 1 });
  if (role === 'key' && name) return `{${name}}`;
  return (
    <>
      <i>{strings[`api.role.${role}`]}</i>
      {name && ` ${name}`}
    </>
  );
}

function foldLabel({ strings }: Scope, groups: FieldGroup[]): string {
  const [{ kind, fields }] = groups as [FieldGroup];
  if (kind === 'conditions') return strings['api.conditions'];
  if (kind !== 'fields') return format(strings['api.variants'], { count: fields.length });
  return fields.length === 1 ? strings['api.field'] : format(strings['api.fields'], { count: fields.length });
}

function row(scope: Scope, field: FieldView, index: number, open: boolean): ReactElement {
  const { strings } = scope;
  const { role, name, path, required, datasets, summary, groups, more } = field;
  const [only] = summary.type;
  const repeatsName =
    role === 'variant' && summary.type.length === 1 && typeof only === 'object' && only.label === name;
  return (
    <li key={index} id={idPrefix + path} data-dataset={datasets.map(encodeURIComponent).join(' ') || undefined}>
      <p className="head">
        <a href={`#${hrefPrefix}${fragmentOf(path)}`}>{nameOf(scope, field, index)}</a>{' '}
        {!repeatsName && typeLabel(summary)}
        {required && (
          <>
            {' '}
            <b>{strings['api.required']}</b>
          </>
        )}
        {marks(scope, summary)}
        {datasets.map((dataset) => (
          <Fragment key={dataset}>
            {' '}
            <span className="dataset">{dataset}</span>
          </Fragment>
        ))}
      </p>
      {summaryBody(scope, summary, name)}
      {more.map((link, at) => (
        <p key={at} className="onward">
          <Link to={link}>{format(strings['api.seeFields'], { name: link.label })}</Link>
        </p>
      ))}
      {groups.length > 0 && (
        <details className="fold" open={open}>
          <summary>{foldLabel(scope, groups)}</summary>
          {lists(scope, groups, false)}
        </details>
      )}
    </li>
  );
}

function lists(scope: Scope, groups: FieldGroup[], top: boolean): ReactNode {
  const { strings } = scope;
  return groups.map(({ kind, discriminator, fields }, at) => {
    const isUnion = kind === 'oneOf' || kind === 'anyOf';
    return (
      <Fragment key={at}>
        {isUnion && (
          <p className="union">
            {strings[`api.group.${kind}`]}
            {discriminator && <> · {fill(strings['api.group.by'], { name: codes([discriminator]) })}</>}
          </p>
        )}
        <ul className={isUnion ? 'fields variants' : 'fields'}>
          {fields.map((field, index) =>
            row(scope, field, index, top && index === 0 && (isUnion || fields.length === 1)),
          )}
        </ul>
      </Fragment>
    );
  });
}

function tree(scope: Scope, { summary, groups }: FieldTree['root']): ReactNode {
  // Fields say by themselves that they are an object's.
  const isEvident = groups.length > 0 && String(summary?.type) === 'object';
  return (
    <>
      {summary && (
        <div className="about">
          <p className="head">
            {!isEvident && typeLabel(summary)}
            {marks(scope, summary)}
          </p>
          {summaryBody(scope, summary, '')}
        </div>
      )}
      {lists(scope, groups, true)}
    </>
  );
}

/** A view belongs to one page, so its markup depends on nothing else. */
const rendered = new WeakMap<FieldTree['root'], string>();

export function Fields({ of: { prefix, root } }: { of: FieldTree }): ReactElement {
  const scope = useScope();
  const html = rendered.get(root) ?? toHtml(scope, tree(scope, root));
  rendered.set(root, html);
  const [id, href] = [escapeHtml(prefix), escapeHtml(fragmentOf(prefix))];
  const placed = html.split(idPrefix).join(id).split(hrefPrefix).join(href);
  return <div className="tree" dangerouslySetInnerHTML={{ __html: placed }} />;
}
