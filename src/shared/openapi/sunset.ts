/** The day in an `x-sunset`, as YYYY-MM-DD. It may be followed by a time. */
export function sunsetOf(value: unknown): string | undefined {
  const day = typeof value === 'string' ? /^\d{4}-\d\d-\d\d(?=$|[T ])/i.exec(value.trim())?.[0] : undefined;
  return day && isDay(day) ? day : undefined;
}

/** Whether text is a day of the calendar, as YYYY-MM-DD. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}
