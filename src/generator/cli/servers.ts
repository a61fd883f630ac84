import { paint } from './report.ts';

const remedies: Record<string, string> = {
  EADDRINUSE: 'The port is in use. Choose another with --port.',
  EACCES: 'The port needs more rights. Choose one above 1023 with --port.',
};

/** Prints a server's URL once it listens, and waits for Ctrl-C. It gives the exit code. */
export async function untilStopped(
  label: string,
  starting: Promise<{ url: string; close(): Promise<void> }>,
): Promise<number> {
  try {
    const server = await starting;
    const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
    console.log(`${label} ${paint('bold', server.url, process.stdout)}`);
    await stopped;
    await server.close();
    return 0;
  } catch (cause) {
    const { syscall, code = '' } = cause as NodeJS.ErrnoException;
    if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw cause;
    console.error(`The server cannot start. ${remedies[code] ?? `Check the address given to --host (${code}).`}`);
    return 1;
  }
}
