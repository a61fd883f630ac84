import type { ReactElement, ReactNode } from 'react';
import type { AdmonitionKind } from '../model.ts';
import { classes } from '../rendering/classes.ts';
import { useStrings } from '../rendering/context.tsx';
import './admonition.css';

const looks: Record<AdmonitionKind, [style: string, icon: string]> = {
  note: ['note', 'info'],
  secondary: ['note', 'info'],
  tip: ['tip', 'tip'],
  success: ['tip', 'check'],
  info: ['info', 'info'],
  important: ['info', 'info'],
  warning: ['warning', 'warning'],
  caution: ['warning', 'warning'],
  danger: ['danger', 'danger'],
};

export interface AdmonitionProps {
  kind: AdmonitionKind;
  title?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

export function Admonition({ kind, title, id, className, children }: AdmonitionProps): ReactElement {
  const strings = useStrings();
  const [style, icon] = looks[kind];
  return (
    <div role="note" id={id} className={classes(`admonition admonition-${style}`, className)}>
      <p className={`admonition-title with-icon i-${icon}`}>{title ?? strings[`admonition.${kind}`]}</p>
      {children}
    </div>
  );
}
