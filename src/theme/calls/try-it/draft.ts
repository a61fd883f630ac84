// What the reader has typed, and the values that it stands for.
import { useState } from 'react';
import { stringifyJson, textOfValue } from '../../../shared/openapi.ts';
import type { Call, CallBody, CallValues, Credential, Field } from '../../../shared/request/call.ts';
import { isJsonText, parseJson } from '../../../shared/schema/json.ts';
import { keepForTab, keptForTab } from './store.ts';

/** A field's texts (one, unless it is a list) or its files. Undefined until the reader changes it. */
export type Entry = string[] | File[] | undefined;

/** By `fieldKey`. */
export type Entries = Record<string, Entry>;

export interface BodyDraft {
  example: number;
  /** By the index of the example that was edited, so that a look at another loses nothing. */
  texts: Record<number, string | undefined>;
  fields: Entries;
}

/** It holds only the reader's changes, and holds them by name, so it still fits after the spec has changed. */
export interface Draft {
  parameters: Entries;
  /** The `securityKey` of the chosen credentials. */
  security?: string;
  mediaType?: string;
  bodies: Record<string, BodyDraft | undefined>;
  /** The OAuth scopes to ask for, as typed. */
  scopes?: string;
  /** The response that the sandbox is to give, whatever the request. */
  response?: string;
}

/** Storage keeps only the name of a file, so a draft stays here too for as long as the page lives. */
const drafts = new Map<string, Draft>();

export function useDraft(operation: string): [Draft, (changes: Partial<Draft>) => void] {
  const key = `gatefold.draft ${operation}`;
  const [draft, setDraft] = useState(
    (): Draft => drafts.get(key) ?? { parameters: {}, bodies: {}, ...keptForTab<Draft>(key) },
  );
  const change = (changes: Partial<Draft>): void => {
    const next = { ...draft, ...changes };
    drafts.set(key, next);
    keepForTab(key, next);
    setDraft(next);
  };
  return [draft, change];
}

export function fieldKey(field: Field & { in?: string }): string {
  return `${field.in ?? 'body'} ${field.name}`;
}

export function securityKey(credentials: Credential[]): string {
  return credentials.map((one) => one.scheme).join(' + ');
}

export function chosenSecurity(call: Call, draft: Draft): number {
  return Math.max(
    call.security.findIndex((credentials) => securityKey(credentials) === draft.security),
    0,
  );
}

export interface ChosenBody {
  index: number;
  body: CallBody;
  typed: BodyDraft;
  text: string;
}

export function chosenBody(call: Call, draft: Draft): ChosenBody | undefined {
  const body = call.bodies.find((one) => one.mediaType === draft.mediaType) ?? call.bodies[0];
  if (!body) return undefined;
  const typed = draft.bodies[body.mediaType] ?? { example: 0, texts: {}, fields: {} };
  const text = typed.texts[typed.example] ?? (body.examples[typed.example] ?? body.examples[0])?.text ?? '';
  return { index: call.bodies.indexOf(body), body, typed, text };
}

/** The names of the files that were chosen before a reload. */
export function lostFiles(field: Field, entry: Entry): string[] {
  return field.input.startsWith('file') ? (entry ?? []).filter((item) => typeof item === 'string') : [];
}

export function textsOf(field: Field, entry: Entry): string[] {
  if (entry) return entry.map(String);
  const { value, input } = field;
  if (value === undefined || value === null) return [];
  if (input === 'json') return [stringifyJson(value, 2)];
  return input === 'list' && Array.isArray(value) ? value.map(textOfValue) : [textOfValue(value)];
}

function fieldValue(field: Field, entry: Entry): unknown {
  if (!entry) return field.value;
  if (lostFiles(field, entry).length > 0) return undefined;
  const given = entry.filter((item) => item !== '');
  const [first] = given;
  if (first === undefined) return undefined;
  if (field.input === 'list' || field.input === 'files') return given;
  if (typeof first !== 'string') return first;
  if (field.input === 'json') return isJsonText(first) ? parseJson(first) : undefined;
  return field.contentType && field.type !== 'string' && isJsonText(first) ? parseJson(first) : first;
}

export function valuesOf(call: Call, draft: Draft, server: string): CallValues {
  const values = (fields: Field[], entries: Entries): unknown[] =>
    fields.map((field) => fieldValue(field, entries[fieldKey(field)]));
  const chosen = chosenBody(call, draft);
  return {
    server,
    parameters: values(call.parameters, draft.parameters),
    security: chosenSecurity(call, draft),
    body: chosen && { index: chosen.index, text: chosen.text, fields: values(chosen.body.fields, chosen.typed.fields) },
  };
}
