import type { Scope } from '../rendering/context.tsx';

/** Renders a part of a view once an edition. The pages of a reference share most of their fields and menu. */
export function once<Part extends object, Result>(
  render: (scope: Scope, part: Part) => Result,
): (scope: Scope, part: Part) => Result {
  const editions = new WeakMap<object, WeakMap<Part, Result>>();
  return (scope, part) => {
    let results = editions.get(scope.site);
    if (!results) {
      results = new WeakMap();
      editions.set(scope.site, results);
    }
    const known = results.get(part);
    if (known !== undefined) return known;
    const result = render(scope, part);
    results.set(part, result);
    return result;
  };
}
