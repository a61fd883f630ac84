// A part that is internal today may have been public when a release recorded a change to it.
import type { Change } from '../../shared/changes.ts';
import { fieldSteps, operationKey } from '../diff/labels.ts';
import { anyField, partLabel } from '../openapi/read/parts.ts';

/** The steps of the label of a change's subject, as it is reached from one of its operations. */
function stepsOf({ part, name, field }: Change, operation: string): string[] {
  const own = [...(name === undefined ? [] : [name]), ...fieldSteps(field)];
  if (part === 'operation' || part === 'webhook') return [operation];
  if (part === 'schema') return own;
  return part === 'scheme' || part === 'server' ? [part, ...own] : [operation, part, ...own];
}

function isAboutHidden(hidden: Set<string>, change: Change, operation = ''): boolean {
  const has = (label: string): boolean => hidden.has(operationKey(label));
  // Clients must learn that they have lost a part, so its own removal is still told.
  const end = change.kind === 'removed' ? -1 : undefined;
  const steps = stepsOf(change, operation);
  return (
    (steps[0] !== operation && has(operation)) ||
    steps.slice(0, end).some((_, index) => has(partLabel(...steps.slice(0, index + 1)))) ||
    fieldSteps(change.field).slice(0, end).map(anyField).some(has)
  );
}

/** Gives a change without the hidden parts of its specs, by their ids, or nothing if it is about those alone. */
export function createPartDropper(
  bySpec: Map<string, string[]>,
): <Recorded extends Change>(change: Recorded) => Recorded[] {
  const labels = new Map([...bySpec].map(([id, parts]) => [id, new Set(parts.map(operationKey))]));
  return (change) => {
    const hidden = (change.specs ?? [...labels.keys()])
      .flatMap((id) => labels.get(id) ?? [])
      .filter(({ size }) => size);
    if (hidden.length === 0) return [change];
    const isShown = (operation?: string): boolean => !hidden.some((one) => isAboutHidden(one, change, operation));
    if (change.operations.length === 0) return isShown() ? [change] : [];
    const operations = change.operations.filter(isShown);
    return operations.length > 0 ? [{ ...change, operations }] : [];
  };
}
