import type { ReactElement, ReactNode } from 'react';

interface TableProps {
  className: string;
  head: ReactNode[];
  children: ReactNode;
}

/** A generated table. It is laid out to fit a phone, so it never scrolls. */
export function Table({ className, head, children }: TableProps): ReactElement {
  return (
    <table className={`generated ${className}`}>
      <thead>
        <tr>
          {head.map((label, index) => (
            <th key={index} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
