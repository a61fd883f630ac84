import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { ApiBadge, ApiLink } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';

export function fragmentOf(id: string): string {
  return /^[\w/.:-]*$/.test(id) ? id : encodeURI(id).replaceAll('#', '%23');
}

function isOutside(url: string): boolean {
  return /^(https?:)?\/\//.test(url);
}

interface LinkProps {
  to: ApiLink;
  children?: ReactNode;
}

export function Link({ to, children = to.label }: LinkProps): ReactNode {
  if (to.url === undefined) return children;
  const outside = isOutside(to.url);
  return (
    <a href={to.url} target={outside ? '_blank' : undefined} rel={outside ? 'noopener noreferrer' : undefined}>
      {children}
    </a>
  );
}

/** A link on a line of its own, to more on the same subject. */
export function OnwardLink({ to }: { to: ApiLink }): ReactElement {
  return (
    <p className="onward">
      <Link to={to} />
    </p>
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

function LifetimeText({ name, kind }: Required<Pick<ApiBadge, 'name' | 'kind'>>): string {
  const strings = useStrings();
  const text = kind === 'sunset' ? strings['api.sunset'] : strings[`api.release.${kind}`];
  return format(text, { name, date: name });
}

/**
 * An author's colour is shown as a dot, so that the text keeps its contrast. The dot is SVG, because a strict
 * Content-Security-Policy forbids `style` attributes.
 */
export function badges(list: ApiBadge[]): ReactElement[] {
  return list.map(({ name, color, kind }, index) => (
    <Fragment key={index}>
      {' '}
      <span className={kind ? `api-badge ${kind}` : 'api-badge'}>
        {color && /^[#\w\s(),.%]+$/.test(color) && (
          <svg viewBox="0 0 2 2" aria-hidden="true">
            <circle cx="1" cy="1" r="1" fill={color} />
          </svg>
        )}
        {kind ? <LifetimeText name={name} kind={kind} /> : name}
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
