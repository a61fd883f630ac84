import { compileIfStale } from '../../bin/compile.js';
import { ensureChromium } from './install.ts';

// Once, before any test starts, so that parallel tests never compile or install over each other.
export default async function setup() {
  process.env.CHROME_PATH = ensureChromium();
  await compileIfStale();
}
