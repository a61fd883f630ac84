import { compileIfStale } from '../../bin/compile.js';
import { canUseApt, findOnPath, installFromDebian } from '../support/install.ts';

const packages = { 'firefox-esr': 'firefox-esr', WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };

export default async function setup() {
  const missing = Object.entries(packages).flatMap(([program, name]) => (findOnPath(program) ? [] : name));
  if (missing.length > 0 && !canUseApt)
    throw new Error(`Install Debian's ${missing.join(' and ')}, and run this again.`);
  if (missing.length > 0) installFromDebian(...missing, 'fonts-noto-cjk');
  await compileIfStale();
}
