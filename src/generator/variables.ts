const placeholder = /\{\{\s*([A-Za-z]\w*)\s*\}\}/g;

/** Fills in each `{{name}}` that the site declares. Any other stays as typed: it may be a template in a sample. */
export function fillVariables(text: string, variables: Record<string, string>): string {
  if (!text.includes('{{')) return text;
  return text.replace(placeholder, (typed, name: string) =>
    Object.hasOwn(variables, name) ? `${variables[name]}` : typed,
  );
}

/** The names of the placeholders in `text` that the site does not declare. */
export function unknownVariables(text: string, variables: Record<string, string>): string[] {
  const names = Array.from(text.matchAll(placeholder), (match) => match[1] ?? '');
  return names.filter((name) => !Object.hasOwn(variables, name));
}
