const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return /[&<>"]/.test(text) ? text.replace(/[&<>"]/g, (character) => entities[character] ?? character) : text;
}

export function classes(...names: (string | false | undefined)[]): string | undefined {
  return names.filter(Boolean).join(' ') || undefined;
}

/**
 * Spells out curly quotes, dashes and ellipses, in a fresh string. One of them in markup that all pages share would make
 * V8 hold each whole page at two bytes a character, which halves the speed of writing it.
 */
export function narrow(text: string, spell: (hex: string) => string = (hex) => `&#x${hex};`): string {
  const spelt = text.replace(/[\u2010-\u2027]/g, (mark) => spell(mark.charCodeAt(0).toString(16)));
  return JSON.parse(JSON.stringify(spelt));
}
