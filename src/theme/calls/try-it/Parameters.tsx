import type { ReactNode } from 'react';
import type { Call } from '../../../shared/request/call.ts';
import { format } from '../../strings/format.ts';
import { type Entries, fieldKey } from './draft.ts';
import { FieldRow } from './FieldRow.tsx';
import { Group } from './Row.tsx';
import { useText } from './text.ts';

interface ParametersProps {
  call: Call;
  entries: Entries;
  sandbox: boolean;
  onChange(entries: Entries): void;
}

/** Headers that a browser drops from a script's request without a word. */
const forbidden =
  /^(accept-(charset|encoding)|connection|cookie|date|dnt|expect|host|keep-alive|origin|referer|te|upgrade|user-agent|via|(proxy|sec)-.*)$/i;

export function Parameters({ call, entries, sandbox, onChange }: ParametersProps): ReactNode {
  const text = useText();
  return (['path', 'query', 'header', 'cookie'] as const).map((place) => {
    const own = call.parameters.filter((parameter) => parameter.in.startsWith(place));
    if (own.length === 0) return null;
    const dropped = own
      .map(({ name }) => name)
      .filter((name) => place === 'cookie' || (place === 'header' && forbidden.test(name)));
    const keys = own.map(fieldKey);
    const reset = {
      label: text['try.reset'],
      run: () => onChange(Object.fromEntries(Object.entries(entries).filter(([key]) => !keys.includes(key)))),
    };
    return (
      <Group key={place} title={text[`try.${place}`]} action={keys.some((key) => entries[key]) && reset}>
        {own.map((parameter) => (
          <FieldRow
            key={fieldKey(parameter)}
            field={parameter}
            entry={entries[fieldKey(parameter)]}
            onChange={(entry) => onChange({ ...entries, [fieldKey(parameter)]: entry })}
          />
        ))}
        {dropped.length > 0 && !sandbox && (
          <p className="try-caution">{format(text['try.unsendable'], { name: dropped.join(', ') })}</p>
        )}
      </Group>
    );
  });
}
