const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '"': '&quot;', "'": '&#x27;' };

function entity(character: string): string {
  return entities[character] ?? character;
}

export function escapeText(text: string): string {
  return text.replace(/[&<]/g, entity);
}

export function escapeAttribute(text: string): string {
  return text.replace(/[&<"']/g, entity);
}
