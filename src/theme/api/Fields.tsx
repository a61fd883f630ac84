import type { ReactElement, ReactNode } from 'react';
import type { Fact, FieldTree } from '../model.ts';
import { useScope } from '../rendering/context.tsx';
import { treeHtml } from './row.tsx';
import { factsHtml } from './summary.tsx';
import './fields.css';

export function Fields({ of: tree }: { of: FieldTree }): ReactElement {
  return <div className="tree" dangerouslySetInnerHTML={{ __html: treeHtml(useScope(), tree) }} />;
}

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const scope = useScope();
  return facts.length > 0 && <div dangerouslySetInnerHTML={{ __html: factsHtml(scope, facts) }} />;
}
