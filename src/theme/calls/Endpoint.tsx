import type { ReactElement } from 'react';

export function Endpoint({ method, path }: { method: string; path: string }): ReactElement {
  return (
    <code className="request-line" translate="no">
      <b data-verb={method}>{method}</b> {path}
    </code>
  );
}
