/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
const formula = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** RFC 4180, with the byte order mark that Excel needs to read UTF-8. */
export function toCsv(rows: string[][]): string {
  const cell = (text: string): string => `"${formula.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(cell).join()}\r\n`).join('')}`;
}
