// Loaded before a build: prints the seconds of processor time that its main thread used.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.threadCpuUsage();
    console.error(`Main thread: ${(user + system) / 1e6}`);
  });
}
