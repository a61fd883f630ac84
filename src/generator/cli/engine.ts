import { setFlagsFromString } from 'node:v8';

/** Maglev is V8's quick optimising compiler. Node 24 has it, and Node 20 and 22 do not. */
const hasMaglev = Boolean((process.config.variables as { v8_enable_maglev?: number }).v8_enable_maglev);

/**
 * For a command that ends within seconds: TurboFan, V8's thorough compiler, then costs more processor time than it gives
 * back, and takes it from the build's own threads. Where it is the only one, it is just kept from inlining. The flag holds
 * for the whole process, so the API leaves it alone.
 *
 * Maglev really makes and iterates the array in `const [a, b] = [x, y]`, so keep that form out of inner loops.
 */
export function tuneForOneRun(): void {
  setFlagsFromString(hasMaglev ? '--no-turbofan' : '--no-turbo-inlining');
}
