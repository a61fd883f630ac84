import { methodOf, type OperationEntry } from '../../shared/openapi.ts';

/** How a change names an operation: `GET /notes/{id}`, or a webhook's method and name. */
export const labelOf = (entry: OperationEntry): string => `${methodOf(entry)} ${entry.path}`;

/** The same whatever its path parameters are called. */
export const operationKey = (label: string): string => label.replace(/\{[^{}]*\}/g, '{}');

/** The names in a change's `field`, as the reference has them: lists and maps add none. */
export const fieldSteps = (field = ''): string[] =>
  field
    .replace(/\[\d*\]/g, '')
    .split('.')
    .filter((name) => name !== '' && name !== '*');
