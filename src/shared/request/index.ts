// An operation becomes a `Call`; a call and values become an `HttpRequest`; a request becomes samples.
export { buildRequest, initialValues } from './build.ts';
export type * from './call.ts';
export { describeCall } from './describe.ts';
export { languages, type SampleLanguage, sampleText } from './samples/index.ts';
export { serverUrl } from './servers.ts';
