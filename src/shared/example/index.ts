// Examples for schemas, bodies and parameters: the author's where there are any, else made from the schema.
export type { Direction } from '../schema/index.ts';
export { examplesOf, type MediaExample } from './media.ts';
export { type ParameterExample, parameterExamplesOf } from './parameter.ts';
export { exampleOf } from './sample.ts';
