import type { ReactElement, ReactNode } from 'react';
import type { Fact, FieldTree } from '../model.ts';
import { useScope } from '../rendering/context.tsx';
import { escapeHtml } from '../rendering/html.ts';
import { fragmentOf } from './links.tsx';
import { hrefPrefix, idPrefix, treeHtml } from './row.tsx';
import { factsHtml } from './summary.tsx';
import './fields.css';

/** A view belongs to one page, so its markup depends on nothing else. */
const rendered = new WeakMap<FieldTree['root'], string>();

export function Fields({ of: { prefix, root } }: { of: FieldTree }): ReactElement {
  const scope = useScope();
  const html = rendered.get(root) ?? treeHtml(scope, root);
  rendered.set(root, html);
  const [id, href] = [escapeHtml(prefix), escapeHtml(fragmentOf(prefix))];
  const placed = html.split(idPrefix).join(id).split(hrefPrefix).join(href);
  return <div className="tree" dangerouslySetInnerHTML={{ __html: placed }} />;
}

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const scope = useScope();
  return facts.length > 0 && <div dangerouslySetInnerHTML={{ __html: factsHtml(scope, facts) }} />;
}
