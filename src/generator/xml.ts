const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

/** Text for an element or an attribute. Characters that XML cannot hold in any form are left out. */
export function escapeXml(text: string): string {
  return text.toWellFormed().replace(/[&<>"'\ufffe\uffff]|(?![\t\n\r])\p{Cc}/gu, (sign) => entities[sign] ?? '');
}
