import type { ReactElement } from 'react';
import { allNames, datasetTokens } from '../dataset-names.ts';
import { useScope } from '../rendering/context.tsx';

interface WithheldProps {
  /** The datasets of each field that "My datasets" could take away. Any one of a field's gives it. */
  fields: string[][];
  /** Whether they are an example's, which loses them even while fields are only marked. */
  example?: boolean;
  label?: string;
}

/** If a field is hidden, so is every field whose datasets are among its own, and that one's say enough. */
function narrowest(fields: string[][]): string[][] {
  const distinct = [...new Map(fields.map((names) => [`${names.toSorted()}`, names])).values()].filter(([one]) => one);
  return distinct.filter(
    (names) => !distinct.some((other) => other !== names && other.every((name) => names.includes(name))),
  );
}

/** Names the datasets that would give what is hidden. The reader's style sheet (datasets/head.tsx) shows those that apply. */
export function Withheld({ fields, example, label }: WithheldProps): ReactElement | null {
  const { site, strings } = useScope();
  const needs = site.datasets.length > 0 ? narrowest(fields) : [];
  if (needs.length === 0) return null;
  const order = allNames(site.datasets);
  needs.sort(([a = ''], [b = '']) => order.indexOf(a) - order.indexOf(b));
  return (
    <p className={example ? 'withheld trimmed' : 'withheld'}>
      {label ?? strings[example ? 'datasets.trimmed' : 'datasets.withheld']}
      {needs.map((names) => (
        <span key={`${names}`} className="dataset-name" data-dataset={datasetTokens(names)}>
          {` ${names.join(' / ')}`}
        </span>
      ))}
    </p>
  );
}

/** The datasets of the members that the build has marked in an example. */
export function datasetsInExample(html: string): string[][] {
  const marks = html.matchAll(/<span class="member" data-dataset="([^"]+)"/g);
  return Array.from(marks, ([, tokens = '']) => tokens.split(' ').map(decodeURIComponent));
}
