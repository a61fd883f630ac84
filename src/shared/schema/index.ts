// The one model of JSON Schema. It knows nothing of OpenAPI documents or pages.
export * from './choices.ts';
export * from './datasets.ts';
export * from './facts.ts';
export * from './fields.ts';
export * from './keywords.ts';
export * from './members.ts';
export * from './merge.ts';
export * from './model.ts';
export * from './types.ts';
export * from './validate.ts';
export * from './variants.ts';
export * from './walk.ts';
