// A path's `{name}`s, with the forms that frameworks add: `{name=labels/*}`, `{id:\d+}`, `{+name}`, `{*rest}`, `{proxy+}`.
import type { Parameter } from '../openapi.ts';

export const pathVariable = /\{([^{}]+)\}/g;

/** The parameter that fills what is between the braces. */
export function variableName(expression: string, parameters: { name: string }[]): string {
  if (parameters.some(({ name }) => name === expression)) return expression;
  return expression.replace(/^[+*]+|[=:].*|[+*?]$/gs, '') || expression;
}

/** The path parameters that a path needs. A query in its key, as in `/a?b={b}`, is filled by query parameters. */
export function variableNames(path: string, parameters: Parameter[]): Set<string> {
  const names = Array.from(path.matchAll(pathVariable), ({ 1: expression = '', index }) => {
    const name = variableName(expression, parameters);
    const isQuery =
      path.lastIndexOf('?', index) >= 0 && parameters.some((one) => one.name === name && one.in === 'query');
    return isQuery || path[index - 1] === '{' ? [] : [name];
  });
  return new Set(names.flat());
}

/** For a path parameter whose slashes are the path's own: its steps, where `*` is any one and `**` any number. */
export function stepsOf(path: string, parameter: Parameter): string[] | undefined {
  if (parameter.in !== 'path') return undefined;
  const expressions = Array.from(path.matchAll(pathVariable), (match) => match[1] ?? '');
  const expression = expressions.find((one) => variableName(one, [parameter]) === parameter.name) ?? '';
  // gRPC gateways write the steps after the name, or as a pattern such as `labels/[^/]+`.
  const fromPattern = parameter.schema?.pattern
    ?.replace(/^\^|\$$/g, '')
    .replaceAll('[^/]+', '*')
    .replace(/\.[+*]/g, '**');
  const steps = (/^[^:=]+=(.*)/.exec(expression)?.[1] ?? fromPattern ?? '').split('/');
  if (steps.every((step) => /^(\*\*?|[\w-]+)$/.test(step)) && (steps.length > 1 || steps[0] === '**')) return steps;
  return keepsReserved(parameter) || /^[+*]|^[^:]*[+*]$/.test(expression.replace(/=.*/, '')) ? ['**'] : undefined;
}

export function keepsReserved(parameter: Parameter): boolean {
  return parameter.allowReserved === true || parameter['x-ms-skip-url-encoding'] === true;
}

/** Some specs tell operations on one path apart by a query or a fragment in the path's key. */
export function splitPathKey(key: string): { path: string; query: string[] } {
  const [, path = '', query = ''] = /^((?:\{[^{}]*\}|[^?#])*)\??([^#]*)/.exec(key) ?? [];
  return { path, query: query.split('&').filter(Boolean) };
}
