import { perObject, remember } from '../../shared/memo.ts';
import type { Scope } from '../rendering/context.tsx';

/** Renders a part of a view once an edition. The pages of a reference share most of their fields and menu. */
export function once<Part extends object, Result>(
  render: (scope: Scope, part: Part) => Result,
): (scope: Scope, part: Part) => Result {
  const editions = perObject((_site: Scope['site']) => new WeakMap<Part, Result>());
  return (scope, part) => remember(editions(scope.site), part, () => render(scope, part));
}
