// A spec as every consumer sees it: one bundled document in the 3.1 dialect, and the few ways to read it.
export * from './openapi/alike.ts';
export type * from './openapi/document.ts';
export * from './openapi/operations.ts';
export * from './openapi/references.ts';
export * from './openapi/types.ts';
export * from './openapi/values.ts';
