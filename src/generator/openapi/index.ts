export { embedApi } from './embed.ts';
export { locateLink } from './model/description.ts';
export { listPages } from './model/page.ts';
export type { AuthoredLink } from './model/types.ts';
export { checkSpec, openSpec } from './open.ts';
export { type ReferencePage, referencePage } from './pages.ts';
export type { ApiSpec, SpecInput } from './spec.ts';
export { findApiTarget, operationAddress, schemaAddress } from './targets.ts';
