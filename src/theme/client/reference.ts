/** Runs after each page swap, on any page: a guide may embed a schema. `signal` ends with the page. */
export function enhanceReference(_signal: AbortSignal): void {}
