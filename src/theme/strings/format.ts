/** Fills each `{name}` in a string. */
export function format(text: string, values: Record<string, string | number>): string {
  return text.replace(/\{(\w+)\}/g, (typed, name: string) => (Object.hasOwn(values, name) ? `${values[name]}` : typed));
}
