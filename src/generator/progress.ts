/** Hears of each stage as it begins, and of its count of items as it goes. */
export type Progress = (stage: string, done?: number, total?: number) => void;
