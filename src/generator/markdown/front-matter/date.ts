const yearFirst = /^(\d{4})[-/.年년]\s*(\d\d?)[-/.月월]\s*(\d\d?)(?!\d)/;
const yearLast = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)/;

/** The day as YYYY-MM-DD, or nothing if it is no day or could be either of two, like 1/2/2025. */
export function readDate(typed: string): string | undefined {
  const [year = 0, month = 0, day = 0] =
    readParts(typed.normalize('NFKC').replace(/(?<=\d)(?:st|nd|rd|th)\b/, '')) ?? [];
  const date = new Date(Date.UTC(year, month - 1, day));
  return year > 0 && date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
}

function readParts(typed: string): number[] | undefined {
  const [, first, second, year] = yearLast.exec(typed)?.map(Number) ?? [];
  if (first && second && year) {
    if (first > 12) return [year, second, first];
    return second > 12 || first === second ? [year, first, second] : undefined;
  }
  const named = /^(?:\w+,? )?(?:\d\d? [a-z]+|[a-z]+\.? \d\d?),? \d{4}/i.exec(typed)?.[0];
  if (!named) return yearFirst.exec(typed)?.slice(1).map(Number);
  const date = new Date(`${named} UTC`);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}
