import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { scratch } from '../support/site.ts';
import { browserFrom } from './webdriver.ts';

/** The driver cannot report a port that the system picks, so one is picked for it. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK on a display of its own, through its WebDriver server. */
export async function startWebKit() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1100x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    // In a group of its own, so that the browser's processes end with it.
    detached: true,
    env: { ...process.env, DISPLAY: `:${`${display}`.trim()}`, HOME: scratch(), WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const close = () => {
    process.kill(-driver.pid);
    screen.kill();
  };

  let address = `http://127.0.0.1:${port}`;
  async function send(command, parameters) {
    const response = await fetch(`${address}/${command}`, { method: 'POST', body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await vi.waitFor(() => fetch(`${address}/status`), { timeout: 60_000 });
    address += `/session/${(await send('session', { capabilities: {} })).sessionId}`;
    await send('window/rect', { width: 1360, height: 950 });
  } catch (error) {
    close();
    throw error;
  }

  const [navigate, execute, perform] = ['url', 'execute/sync', 'actions'].map((name) => (body) => send(name, body));
  return browserFrom({ navigate, execute, perform, close });
}
