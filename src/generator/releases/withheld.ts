// A part that is for an audience today may have been public when a release recorded a change to it.
import type { Change } from '../../shared/changes.ts';
import { listOperations, type OpenApiDocument, type Value } from '../../shared/openapi.ts';
import { fieldSteps, labelOf, operationKey } from '../diff/labels.ts';
import { wordsOf } from '../gate/contents.ts';

/** What one spec keeps from a viewer for other audiences: some operations and `names`, which may be `all` of it. */
export interface Withheld {
  names: string[];
  all: boolean;
}

function namesIn(document: OpenApiDocument): Set<string> {
  const words = [...wordsOf(document as unknown as Value)].filter((word) => !/\s/.test(word));
  return new Set([...words, ...listOperations(document).map((entry) => operationKey(labelOf(entry)))]);
}

/** `whole` is the spec for every audience. */
export function withheldFrom(whole: OpenApiDocument, shown: OpenApiDocument | undefined): Withheld {
  const known = shown && namesIn(shown);
  return { names: [...namesIn(whole)].filter((name) => !known?.has(name)), all: !shown };
}

const isJsonType = (word: string): boolean => /^(?:string|number|integer|boolean|array|object|null)$/.test(word);

/**
 * The words of a change that may name a withheld part. A type names none, and nor does what an operation has lost: a
 * part for an audience that has the same name is another part, and readers must still learn of the loss.
 */
function wordsToJudge({ kind, name = '', field, from = [], to = [], operations }: Change): string[] {
  const path = [name, ...fieldSteps(field)];
  if (kind === 'removed' && operations.length > 0) path.pop();
  return [...path, ...[...from, ...to].filter((word) => kind !== 'type' || !isJsonType(word))];
}

/** Gives a change without what the specs withhold, by their ids, or nothing if it is about that alone. */
export function createWithholder(
  bySpec: Map<string, Withheld | undefined>,
): <Recorded extends Change>(change: Recorded) => Recorded[] {
  const names = new Map([...bySpec].map(([id, withheld]) => [id, new Set(withheld?.names)]));
  const hides = (id: string, word: string): boolean => names.get(id)?.has(word) === true;
  return (change) => {
    const { operations } = change;
    const ids = change.specs ?? [...bySpec.keys()];
    if (!ids.some((id) => bySpec.get(id))) return [change];
    const words = wordsToJudge(change);
    const specs = ids.filter((id) => !bySpec.get(id)?.all && !words.some((word) => hides(id, word)));
    const shown = operations.filter((label) => !ids.some((id) => hides(id, operationKey(label))));
    if (specs.length === 0 || (operations.length > 0 && shown.length === 0)) return [];
    return [{ ...change, operations: shown, specs: change.specs && specs }];
  };
}
