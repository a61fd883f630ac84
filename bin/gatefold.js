#!/usr/bin/env node
// The same range as "engines" in package.json. The fast parser needs require() of ES modules, which 22.11 lacks.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Gatefold needs Node 20.19 or a later 20, or Node 22.12 or later. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}

const { existsSync } = process.getBuiltinModule('fs');

process.getBuiltinModule('module').enableCompileCache?.();

// Only a checkout has the compiler: the package ships bin/dist ready-made.
if (existsSync(new URL('compile.js', import.meta.url))) {
  try {
    await (await import('./compile.js')).compileIfStale();
  } catch (failure) {
    // esbuild has printed its own errors.
    if (!failure.errors) console.error(failure.message);
    console.error('Gatefold could not be compiled. If a package is missing, run "npm ci" in its checkout.');
    process.exit(1);
  }
}

await import('./dist/cli.js');
