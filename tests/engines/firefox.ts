import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { vi } from 'vitest';
import { scratch, writeFiles } from '../support/site.ts';
import { browserFrom } from './webdriver.ts';

/** The system picks the port. With no DNS, Firefox reaches only the test's own host. */
const preferences = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n';

/** Marionette is WebDriver over a socket: each message is its length in bytes, a colon, and JSON. */
function marionette(socket) {
  const waiting = new Map();
  let received = Buffer.alloc(0);
  socket.on('data', (bytes) => {
    received = Buffer.concat([received, bytes]);
    for (let colon = received.indexOf(':'); colon > 0; colon = received.indexOf(':')) {
      const end = colon + 1 + Number(received.subarray(0, colon));
      if (received.length < end) return;
      const { 1: id, 2: error, 3: result } = JSON.parse(received.subarray(colon + 1, end));
      received = received.subarray(end);
      if (error) waiting.get(id)?.reject(new Error(`${error.error} ${error.message}`));
      else waiting.get(id)?.resolve(result?.value);
    }
  });
  return (command) => (parameters) =>
    new Promise((resolve, reject) => {
      waiting.set(waiting.size + 1, { resolve, reject });
      const message = JSON.stringify([0, waiting.size, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
    });
}

/** Debian has no geckodriver, and Playwright needs a Firefox of its own, so this speaks to Firefox directly. */
export async function startFirefox() {
  const profile = scratch();
  writeFiles(profile, { 'user.js': preferences });
  const firefox = spawn('firefox-esr', ['--headless', '--marionette', '--no-remote', '--profile', profile], {
    stdio: 'ignore',
    // In a group of its own, so that the pages' processes end with it.
    detached: true,
    env: { ...process.env, HOME: profile },
  });
  const exited = once(firefox, 'exit');
  let socket = null;
  const close = () => {
    socket?.destroy();
    process.kill(-firefox.pid, 'SIGKILL');
    return exited;
  };
  try {
    const readPort = () => /\d+/.exec(readFileSync(join(profile, 'MarionetteActivePort'), 'utf8'))[0];
    socket = connect(Number(await vi.waitFor(readPort, { timeout: 120_000 })), '127.0.0.1');
    const command = marionette(socket);
    // Firefox speaks first.
    await once(socket, 'data');
    await command('NewSession')({});
    await command('SetWindowRect')({ width: 1360, height: 950 });
    const [navigate, execute, perform] = ['Navigate', 'ExecuteScript', 'PerformActions'].map(command);
    return browserFrom({ navigate, execute, perform, close });
  } catch (error) {
    await close();
    throw error;
  }
}
