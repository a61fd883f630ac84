export { embedApi } from './embed.ts';
export type { AuthoredLink } from './model/types.ts';
export { checkSpec, openSpec } from './open.ts';
export { type ReferencePage, referencePages } from './pages.ts';
export type { ApiSpec, SpecInput } from './spec.ts';
export { findApiTarget, operationAddress, schemaAddress } from './targets.ts';
