import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { ApiBadge, ApiLink } from '../model.ts';

export function fragmentOf(id: string): string {
  return /^[\w/.:-]*$/.test(id) ? id : encodeURI(id).replaceAll('#', '%23');
}

export function isOutside(url: string): boolean {
  return /^(https?:)?\/\//.test(url);
}

interface LinkProps {
  to: ApiLink;
  outside?: boolean;
  children?: ReactNode;
}

export function Link({ to, outside = isOutside(to.url ?? ''), children = to.label }: LinkProps): ReactNode {
  if (to.url === undefined) return children;
  return (
    <a href={to.url} target={outside ? '_blank' : undefined} rel={outside ? 'noopener noreferrer' : undefined}>
      {children}
    </a>
  );
}

export function codes(values: string[]): ReactNode {
  if (values.length === 1) return <code>{values[0]}</code>;
  return values.map((value, index) => (
    <Fragment key={index}>
      {index > 0 && ' '}
      <code>{value}</code>
    </Fragment>
  ));
}

/** Fills each `{name}` of a label with markup. */
export function fill(text: string, values: Record<string, ReactNode>): ReactNode {
  return text
    .split(/\{(\w+)\}/)
    .map((piece, index) => <Fragment key={index}>{index % 2 ? values[piece] : piece}</Fragment>);
}

/** An author's colour is an SVG fill, since a strict CSP forbids styles, and only a dot, so the text keeps its contrast. */
export function badges(list: ApiBadge[]): ReactElement[] {
  return list.map(({ name, color }, index) => (
    <Fragment key={index}>
      {' '}
      <span className="api-badge">
        {color && /^[#\w\s(),.%]+$/.test(color) && (
          <svg viewBox="0 0 2 2" aria-hidden="true">
            <circle cx="1" cy="1" r="1" fill={color} />
          </svg>
        )}
        {name}
      </span>{' '}
    </Fragment>
  ));
}

export function Method({ method }: { method: string }): ReactElement {
  return (
    <b className="method" data-verb={method}>
      {method}
    </b>
  );
}

export function Heading({ level, id, children }: { level: number; id?: string; children: ReactNode }): ReactElement {
  const Tag = `h${Math.min(level, 6)}` as 'h2';
  return <Tag>{id === undefined || level === 1 ? children : <a href={`#${fragmentOf(id)}`}>{children}</a>}</Tag>;
}
