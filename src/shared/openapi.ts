// A spec as every consumer sees it: one bundled document in the 3.1 dialect, and the few ways to read it.
export type * from './openapi/document.ts';
export * from './openapi/operations.ts';
export * from './openapi/references.ts';
export * from './schema/pointers.ts';
export type * from './schema/schema.ts';
export * from './schema/values.ts';
