/** Hears of each stage as it begins, and of its count of items as it goes. */
export type Progress = (stage: string, done?: number, total?: number) => void;

/** Maps `items`, as a stage that counts them. */
export function mapCounting<T, R>(stage: string, items: T[], progress: Progress, make: (item: T) => R): R[] {
  return items.map((item, done) => {
    progress(stage, done, items.length);
    return make(item);
  });
}
