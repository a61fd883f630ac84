import { setFlagsFromString } from 'node:v8';

/**
 * For a command that ends within seconds: V8's inlining then costs more processor time than it gives back, and takes
 * it from the build's own threads. The flag holds for the whole process, so the API leaves it alone.
 */
export function tuneForOneRun(): void {
  setFlagsFromString('--no-turbo-inlining');
}
