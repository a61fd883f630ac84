import type { ReactElement, ReactNode } from 'react';
import type { Fact } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import type { Strings } from '../strings/index.ts';
import { codes } from './links.tsx';

export function NamedValues({ name, values }: { name: string; values: string[] }): ReactElement {
  return (
    <span>
      {name} {codes(values)}{' '}
    </span>
  );
}

function nameOf({ label, subject, each }: Fact, strings: Strings): string {
  if (label === 'extension') return subject ?? '';
  const name = (each ? `${strings['api.fact.each']} ` : '') + strings[`api.fact.${label}`];
  return subject ? `${name} ${label === 'example' ? `(${subject})` : subject}` : name;
}

/** Constraints and notes, on one line. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const strings = useStrings();
  if (facts.length === 0) return null;
  return (
    <p className="facts">
      {facts.map((fact, index) => (
        <NamedValues key={index} name={nameOf(fact, strings)} values={fact.values} />
      ))}
    </p>
  );
}
