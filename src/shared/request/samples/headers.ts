import type { HttpRequest } from '../call.ts';

/** Text with the values of environment variables in it. */
export type Template = (string | { variable: string })[];

/** A request's headers with its header and cookie credentials, each name once. */
export function headersOf({ headers, credentials }: HttpRequest): [name: string, value: Template][] {
  const all = new Map<string, [string, Template]>();
  const add = (name: string, value: Template): void => {
    const earlier = all.get(name.toLowerCase());
    if (earlier) earlier[1].push(name.toLowerCase() === 'cookie' ? '; ' : ', ', ...value);
    else all.set(name.toLowerCase(), [name, value]);
  };
  for (const { in: place, name, prefix, variables } of credentials) {
    if (place === 'header') add(name, [prefix, { variable: variables[0] }]);
    if (place === 'cookie') add('Cookie', [`${name}=`, { variable: variables[0] }]);
  }
  for (const [name, value] of headers) add(name, [value]);
  return [...all.values()].map(([name, value]) => [name, merged(value)]);
}

/** The same template with no empty text, and no text beside other text. */
export function merged(template: Template): Template {
  const pieces: Template = [];
  for (const piece of template) {
    if (typeof piece === 'string' && typeof pieces.at(-1) === 'string') pieces.push(`${pieces.pop()}${piece}`);
    else if (piece !== '') pieces.push(piece);
  }
  return pieces.length > 0 ? pieces : [''];
}
