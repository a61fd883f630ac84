// Preloaded into the CLI: fails, or kills the process at, the nth change to the file system below the site folder.
import fs from 'node:fs';

const { INTERRUPT_AT, INTERRUPT_BY, INTERRUPT_IN } = process.env;
let count = 0;
for (const name of ['writeFileSync', 'renameSync', 'mkdirSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (`${path}`.startsWith(INTERRUPT_IN) && ++count === Number(INTERRUPT_AT)) {
      fs.writeSync(2, 'interrupted\n');
      if (name === 'writeFileSync') real(path, rest[0].slice(0, 3));
      if (INTERRUPT_BY === 'failure') throw Object.assign(new Error('ENOSPC: no space left'), { syscall: name });
      process.kill(process.pid, INTERRUPT_BY);
    }
    return real(path, ...rest);
  };
}
