import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Address {
  host?: string;
  /** Without one, the first free port from the server's usual one. */
  port?: number;
}

export interface Listening {
  origin: string;
  close(): Promise<void>;
}

/** Binds to loopback unless told otherwise. It rejects with Node's error if the address cannot be had. */
export async function listen(
  handler: RequestListener,
  { host = '127.0.0.1', port }: Address,
  usualPort = 3000,
): Promise<Listening> {
  const server = createServer(handler);
  for (let attempt = 0; !server.listening; attempt++) {
    try {
      await new Promise<void>((resolve, reject) =>
        server
          .removeAllListeners('error')
          .once('error', reject)
          .listen(port ?? usualPort + attempt, host, resolve),
      );
    } catch (cause) {
      if (port !== undefined || attempt >= 8 || (cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    }
  }
  return {
    origin: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
