import type { ReactElement, ReactNode } from 'react';
import type { Mention, OperationMention } from '../model/datasets.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import './mentions.css';

export function Datasets({ names }: { names: string[] }): ReactNode {
  return names.map((name) => (
    <span key={name} className="dataset-name">
      {name}
    </span>
  ));
}

/** A long path may break before a slash, and a long field after a dot. */
function breakable(name: string): ReactNode {
  if (name.length < 30) return name;
  return name.split(/(?=\/)|(?<=\.)/).flatMap((part, index) => [part, <wbr key={index} />]);
}

export function Name({ name, url }: Mention): ReactElement {
  return url ? <a href={url}>{breakable(name)}</a> : <span>{breakable(name)}</span>;
}

export function Operations({ operations }: { operations: OperationMention[] }): ReactElement {
  return (
    <ul className="calls-list">
      {operations.map(({ method, path, url }, index) => (
        <li key={index}>
          <b>{method}</b> <Name name={path} url={url} />
        </li>
      ))}
    </ul>
  );
}

interface FoldedProps {
  operations: OperationMention[];
  /** The most that it lists, and what it says of the others. */
  limit?: { count: number; note: string };
}

/** A few operations, or else their number, which unfolds. */
export function FoldedOperations({ operations, limit }: FoldedProps): ReactElement {
  const strings = useStrings();
  if (operations.length <= 2) return <Operations operations={operations} />;
  return (
    <details className="small-fold">
      <summary>{format(strings['datasets.operationCount'], { count: operations.length })}</summary>
      <Operations operations={operations.slice(0, limit?.count)} />
      {limit && operations.length > limit.count && (
        <p>{format(limit.note, { count: operations.length - limit.count })}</p>
      )}
    </details>
  );
}
