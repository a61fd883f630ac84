import { compileIfStale } from '../../bin/compile.js';
import { canUseApt, ensureChromium, findOnPath, installFromDebian } from './install.ts';

// Once, before any test starts, so that parallel tests never compile or install over each other.
export default async function setup() {
  process.env.CHROME_PATH = ensureChromium();
  if (canUseApt && !findOnPath('nginx')) installFromDebian('nginx-light');
  if (canUseApt && !findOnPath('rsync')) installFromDebian('rsync');
  await compileIfStale();
}
