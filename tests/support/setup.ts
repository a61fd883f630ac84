import { compileIfStale } from '../../bin/compile.js';

// Once, before any test starts the CLI, so that parallel tests never compile over each other.
export default compileIfStale;
