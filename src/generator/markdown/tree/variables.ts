import { warning } from '../../diagnostics.ts';
import { nearest } from '../../nearest.ts';
import { fillVariables, unknownVariables } from '../../variables.ts';
import { locate, type Source } from '../source.ts';

export function fillAttributes(attributes: Record<string, string>, { context }: Source): Record<string, string> {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name, fillVariables(value, context.variables)]),
  );
}

/** An undeclared `{{name}}` may be a template in a sample, so only a near miss of a declared name warns. */
export function checkVariables(source: Source): void {
  const { variables, diagnostics } = source.context;
  const text = source.masked.source;
  const declared = Object.keys(variables);
  if (declared.length === 0 || !text.includes('{{')) return;
  for (const { 0: typed, index } of text.matchAll(/\{\{[\w\s]+\}\}/g)) {
    const [name] = unknownVariables(typed, variables);
    const match = name && name.length > 3 && nearest(name, declared);
    if (!match) continue;
    const message = `The site has no variable "${name}", so ${typed} is shown as typed.`;
    diagnostics.push(warning('unknown-variable', locate(source, index), message, `Did you mean "${match}"?`));
  }
}
