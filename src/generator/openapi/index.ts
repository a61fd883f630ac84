export { embedApi } from './embed.ts';
export { type ReferencePage, referencePages } from './pages.ts';
export { type ApiSpec, modelSpec, type SpecInput } from './spec.ts';
export { findApiTarget, operationAddress, schemaAddress } from './targets.ts';
