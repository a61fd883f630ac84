// A change to an API, as data. It holds no sentence, so that each locale's strings can word it.

/** The gravest first. */
export const levels = ['breaking', 'caution', 'safe'] as const;

export type Level = (typeof levels)[number];

export const changeKinds = [
  ...['added', 'addedRequired', 'removed', 'required', 'optional', 'readOnly', 'writeOnly', 'readWrite'],
  ...['deprecated', 'undeprecated', 'sunset', 'type', 'nullable', 'notNullable', 'closed', 'opened', 'moved'],
  ...['valuesAdded', 'valuesRemoved', 'limited', 'unlimited', 'variantAdded', 'variantRemoved'],
  ...['ruleAdded', 'ruleRemoved', 'ruleChanged', 'mediaAdded', 'mediaRemoved', 'refuses', 'undecided'],
  ...['accessAdded', 'accessRemoved', 'locked', 'unlocked'],
] as const;

export type ChangeKind = (typeof changeKinds)[number];

const parameterParts = ['path', 'query', 'querystring', 'header', 'cookie'] as const;

export const changeParts = [
  ...['operation', 'webhook', 'callback', 'schema', 'body', 'response', 'responseHeader'],
  ...['authentication', 'scheme', 'server'],
  ...parameterParts,
] as const;

/** What has changed: a part of a spec, or a field inside it. */
export interface Subject {
  part: (typeof changeParts)[number];
  /** Such as `GET /notes`, a schema's or a parameter's name, or a status. */
  name?: string;
  /** Names with dots between. `[]` stands for a list's items, and `*` for a map's values. */
  field?: string;
}

/** How it has changed. Values are written as a reader should see them. */
export interface Difference {
  kind: ChangeKind;
  keyword?: string;
  from?: string[];
  to?: string[];
  /** As JSON, a value that was valid before and is not now. */
  example?: string;
  /** Of something that was removed too early: the date until which it was promised. */
  sunset?: string;
}

export interface Change extends Subject, Difference {
  level: Level;
  /** The ids of a site's specs that have it. */
  specs?: string[];
  /** Those that it reaches, such as `GET /notes`. */
  operations: string[];
  /** Those that it reaches. With none, it concerns every reader. */
  datasets: string[];
}

export const graver = (a: Level, b: Level): Level => (levels.indexOf(a) <= levels.indexOf(b) ? a : b);

/** Text, or a name that is shown as code. The one that is `named` is the subject's own. */
export type Phrase = (string | { code: string; named?: boolean })[];

type Strings = Record<string, string>;

function fill(text = '', values: Record<string, Phrase>): Phrase {
  return text.split(/\{(\w+)\}/).flatMap((piece, index) => (index % 2 ? (values[piece] ?? []) : piece || []));
}

function subjectPhrase({ part, name = '', field }: Subject, strings: Strings, named = true): Phrase {
  if (!field) return fill(strings[`change.part.${part}`], { name: [{ code: name, named }] });
  if (field.endsWith('[]')) {
    const owner = subjectPhrase({ part, name, field: field.slice(0, -2) }, strings, named);
    return fill(strings['change.part.item'], { owner });
  }
  const owner = part === 'schema' ? [{ code: name }] : subjectPhrase({ part, name }, strings, false);
  return fill(strings['change.part.field'], { owner, name: [{ code: field.replace(/^(\[\])+\./, ''), named }] });
}

/** A change as a sentence, in the language of `strings`. */
export function sentenceOf(change: Subject & Difference, strings: Strings): Phrase {
  const list = (values: string[] = []): Phrase =>
    values.length === 0
      ? [strings['change.none'] ?? '']
      : values.flatMap((code, index) => (index ? [strings['change.comma'] ?? '', { code }] : [{ code }]));
  const [first = '', ...rest] = fill(strings[`change.${change.sunset ? 'removedEarly' : change.kind}`], {
    subject: subjectPhrase(change, strings),
    keyword: [{ code: change.keyword ?? '' }],
    from: list(change.from),
    to: list(change.to),
    date: [change.sunset ?? change.to?.[0] ?? ''],
  });
  return [typeof first === 'string' ? first.replace(/^./, (letter) => letter.toUpperCase()) : first, ...rest];
}

/** The operations to list after the sentence, which may name the only one already. */
export function otherOperations({ name, operations }: Change): string[] {
  return operations.filter((operation) => operation !== name);
}

/** A page or a feed names this many of a change's operations, since a common schema may reach a thousand. */
export const operationsListed = 50;
