import type { OperationExtensions } from '../../shared/openapi/extensions.ts';
import { type Callback, entriesOf, type OperationEntry, operationsOf, resolveRef } from '../../shared/openapi.ts';
import type { Direction } from '../../shared/schema/index.ts';
import { compareSecurity, compareServers } from './access.ts';
import { compareLifetime, compareRule, type Finding, listOf, without, withSunset } from './finding.ts';
import { labelOf } from './labels.ts';
import { compareRequests, compareResponses, mapBoth, type OperationContext, zip } from './messages.ts';
import type { Both } from './schema/pair.ts';

function rulesOf({ operation }: OperationEntry): string[] {
  const rules = (operation as OperationExtensions)['x-parameter-rules'];
  return (Array.isArray(rules) ? rules : []).map(
    (rule) => `${rule?.when ? `${rule.when} → ` : ''}${[rule?.anyOf].flat().toSorted().join(' | ')}`,
  );
}

/** `sent` is the direction of its request: a webhook's is one that the client reads. */
export function compareOperation(
  [old, now]: Both<OperationEntry | undefined>,
  sent: Direction,
  context: OperationContext,
  depth = 0,
): void {
  const entry = (now ?? old) as OperationEntry;
  const subject = { part: entry.kind === 'path' ? 'operation' : entry.kind, name: labelOf(entry) } as const;
  const tell = (finding: Finding): void =>
    context.report({ at: [now?.operation, finding.keyword], was: [old?.operation], ...finding }, subject, []);
  if (!now) tell(withSunset({ kind: 'removed', level: 'breaking', gone: true }, old?.operation, context.today));
  else if (!old) tell({ kind: 'added', level: 'safe' });
  if (!old || !now) return;

  const entries: Both<OperationEntry> = [old, now];
  const answered = sent === 'request' ? 'response' : 'request';
  compareLifetime(old.operation, now.operation).forEach(tell);
  // A generated client names its methods after it.
  const { operationId } = old.operation;
  if (operationId)
    compareRule('operationId', [operationId], listOf(now.operation.operationId), 'caution').forEach(tell);
  const [from, to] = mapBoth(entries, rulesOf);
  const eases = (rule: string): boolean =>
    from.some(
      (was) =>
        was.replace(/[^→]*$/, '') === rule.replace(/[^→]*$/, '') && without(namesIn(was), namesIn(rule)).length === 0,
    );
  compareRule('x-parameter-rules', without(from, to), without(to, from), to.every(eases) ? 'safe' : 'breaking').forEach(
    tell,
  );
  compareServers(entries, context);
  compareSecurity(entries, context);
  compareRequests(entries, sent, context);
  compareResponses(entries, answered, context);

  // A callback may hold itself.
  const callbacks = mapBoth(entries, ({ operation, at }, side) =>
    entriesOf(depth < 3 ? operation.callbacks : {}).flatMap(([name, given]) => {
      const document = context.documents[side];
      const inner = operationsOf(document, 'callback', resolveRef<Callback>(document, given), [
        ...at,
        'callbacks',
        name,
      ]);
      return inner.map((one): [string, OperationEntry] => [labelOf(one), one]);
    }),
  );
  for (const [, before, after] of zip(callbacks)) compareOperation([before, after], answered, context, depth + 1);
}

const namesIn = (rule: string): string[] => rule.replace(/.* → /, '').split(' | ');
