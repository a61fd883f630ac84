#!/usr/bin/env node
const { existsSync } = process.getBuiltinModule('fs');

process.getBuiltinModule('module').enableCompileCache?.();

// Only a checkout has the compiler: the package ships bin/dist ready-made.
if (existsSync(new URL('compile.js', import.meta.url))) await (await import('./compile.js')).compileIfStale();

await import('./dist/cli.js');
