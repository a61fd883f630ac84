import { type ReactElement, useId } from 'react';
import type { Call } from '../../../shared/request/call.ts';
import { isJsonText } from '../../../shared/request/json.ts';
import { mediaKindOf } from '../../../shared/request/media-type.ts';
import { type Draft, replaced } from './draft.ts';
import { FieldRow } from './FieldRow.tsx';
import { Group, Row, verbatim } from './Row.tsx';
import { useText } from './text.ts';

interface BodyEditorProps {
  call: Call;
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
}

function Choice(props: {
  label: string;
  options: string[];
  value: number;
  onChange(index: number): void;
}): ReactElement | null {
  if (props.options.length < 2) return null;
  return (
    <Row label={props.label}>
      {(control) => (
        <select
          {...control}
          className="input try-words"
          value={props.value}
          onChange={(event) => props.onChange(Number(event.target.value))}
        >
          {props.options.map((option, index) => (
            <option key={index} value={index}>
              {option}
            </option>
          ))}
        </select>
      )}
    </Row>
  );
}

export function BodyEditor({ call, draft, onChange }: BodyEditorProps): ReactElement | null {
  const text = useText();
  const noteId = useId();
  const body = call.bodies[draft.body];
  const typed = draft.bodies[draft.body];
  if (!body || !typed) return null;
  const change = (changes: Partial<typeof typed>): void =>
    onChange({ bodies: replaced(draft.bodies, draft.body, { ...typed, ...changes }) });
  const invalid = mediaKindOf(body.mediaType) === 'json' && typed.text !== '' && !isJsonText(typed.text);
  return (
    <Group title={text['try.body']}>
      <Choice
        label={text['try.mediaType']}
        options={call.bodies.map((one) => one.mediaType)}
        value={draft.body}
        onChange={(index) => onChange({ body: index })}
      />
      <Choice
        label={text['try.example']}
        options={body.examples.map((one) => one.label)}
        value={typed.example}
        onChange={(example) => change({ example, text: body.examples[example]?.text ?? '' })}
      />
      {body.input === 'text' && (
        <div className="try-control">
          <textarea
            {...verbatim}
            rows={Math.min(Math.max(typed.text.split('\n').length + 1, 4), 22)}
            aria-label={text['try.body']}
            aria-invalid={invalid}
            aria-describedby={noteId}
            value={typed.text}
            onChange={(event) => change({ text: event.target.value })}
          />
          <p id={noteId}>{invalid ? text['try.invalidJson'] : body.mediaType}</p>
        </div>
      )}
      {body.fields.map((field, index) => (
        <FieldRow
          key={`${draft.body} ${index}`}
          field={field}
          entry={typed.fields[index]}
          onChange={(entry) => change({ fields: replaced(typed.fields, index, entry) })}
        />
      ))}
    </Group>
  );
}
