import { type ReactElement, useId } from 'react';
import { mediaKindOf } from '../../../shared/openapi/media-type.ts';
import type { Call } from '../../../shared/request/call.ts';
import { isJsonText } from '../../../shared/schema/json.ts';
import { format } from '../../strings/format.ts';
import { type BodyDraft, chosenBody, type Draft, fieldKey } from './draft.ts';
import { FieldRow } from './FieldRow.tsx';
import { Choice, Group, verbatim } from './Row.tsx';
import { useText } from './text.ts';

interface BodyEditorProps {
  call: Call;
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
}

export function BodyEditor({ call, draft, onChange }: BodyEditorProps): ReactElement | null {
  const text = useText();
  const noteId = useId();
  const chosen = chosenBody(call, draft);
  if (!chosen) return null;
  const { body, typed } = chosen;
  const change = (changes: Partial<BodyDraft>): void =>
    onChange({ bodies: { ...draft.bodies, [body.mediaType]: { ...typed, ...changes } } });
  const withText = (value?: string): BodyDraft['texts'] => ({ ...typed.texts, [typed.example]: value });
  const edited = typed.texts[typed.example] !== undefined || Object.keys(typed.fields).length > 0;
  const reset = { label: text['try.reset'], run: () => change({ texts: withText(), fields: {} }) };
  const invalid = mediaKindOf(body.mediaType) === 'json' && chosen.text !== '' && !isJsonText(chosen.text);
  return (
    <Group title={text['try.body']} action={edited && reset}>
      <Choice
        label={text['try.mediaType']}
        options={call.bodies.map((one) => one.mediaType)}
        value={chosen.index}
        onChange={(index) => onChange({ mediaType: call.bodies[index]?.mediaType })}
      />
      <Choice
        label={text['try.example']}
        options={body.examples.map(({ label }, index) =>
          typed.texts[index] === undefined ? label : format(text['try.edited'], { name: label }),
        )}
        value={typed.example}
        onChange={(example) => change({ example })}
      />
      {body.input === 'text' && (
        <div className="try-control">
          <textarea
            {...verbatim}
            rows={Math.min(Math.max(chosen.text.split('\n').length + 1, 4), 22)}
            aria-label={text['try.body']}
            aria-invalid={invalid}
            aria-describedby={noteId}
            value={chosen.text}
            onChange={(event) => change({ texts: withText(event.target.value) })}
          />
          <p id={noteId}>{invalid ? text['try.invalidJson'] : body.mediaType}</p>
        </div>
      )}
      {body.fields.map((field) => (
        <FieldRow
          key={`${body.mediaType} ${field.name}`}
          field={field}
          entry={typed.fields[fieldKey(field)]}
          onChange={(entry) => change({ fields: { ...typed.fields, [fieldKey(field)]: entry } })}
        />
      ))}
    </Group>
  );
}
