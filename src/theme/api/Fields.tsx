import type { ReactElement, ReactNode } from 'react';
import type { FieldGroup, FieldTree, SchemaSummary } from '../model.ts';
import { cached } from '../rendering/cached.tsx';
import { FieldList } from './FieldRow.tsx';
import { Details, hasDetails, hasMarks, Marks, Type } from './Summary.tsx';
import { Withheld } from './Withheld.tsx';
import './fields.css';

/** What a tree's schema says of itself. Its rows already show that it is an object. */
function About({ summary, hasRows }: { summary: SchemaSummary; hasRows: boolean }): ReactNode {
  const showsType = !hasRows || String(summary.type) !== 'object';
  const hasHead = showsType || hasMarks(summary);
  if (!hasHead && !hasDetails(summary)) return null;
  return (
    <div className="about">
      {hasHead && (
        <p className="head">
          {showsType && <Type summary={summary} />}
          <Marks summary={summary} />
        </p>
      )}
      <Details summary={summary} />
    </div>
  );
}

function datasetsIn(groups: FieldGroup[]): string[][] {
  return groups.flatMap(({ fields }) => fields.flatMap((field) => [field.datasets, ...datasetsIn(field.groups)]));
}

const Tree = cached(({ root: { summary, groups }, prefix }: FieldTree) => (
  <div className="tree">
    {summary && <About summary={summary} hasRows={groups.length > 0} />}
    {groups.map((group, index) => (
      <FieldList key={index} group={group} prefix={prefix} top />
    ))}
    <Withheld fields={datasetsIn(groups)} />
  </div>
));

export function Fields({ of: { root, prefix } }: { of: FieldTree }): ReactElement {
  return <Tree root={root} prefix={prefix} />;
}
