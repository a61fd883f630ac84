import { createServer } from 'node:http';
import { afterAll } from 'vitest';

const servers = [];
afterAll(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** A loopback server that records each request. `answer(request, response)` replaces its plain "ok". */
export async function startEcho(answer = (_request, response) => response.end('ok')) {
  const received = [];
  const server = createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    const { method, url, headers } = request;
    received.push({
      method,
      url,
      headers,
      bytes,
      text: bytes.toString(),
      query: [...new URLSearchParams(url.replace(/^[^?]*/, ''))],
    });
    answer(request, response);
  });
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, received };
}

/** The parts of a recorded multipart body. */
export function partsOf({ headers, text }) {
  const boundary = /boundary=(.*)/.exec(headers['content-type'])[1];
  return text
    .split(`--${boundary}`)
    .slice(1, -1)
    .map((part) => {
      const end = part.indexOf('\r\n\r\n');
      const head = part.slice(0, end);
      return {
        name: / name="([^"]*)"/.exec(head)[1],
        file: /filename="([^"]+)"/.exec(head)?.[1],
        type: /content-type: (.*)/i.exec(head)?.[1],
        text: part.slice(end + 4, -2),
      };
    });
}
