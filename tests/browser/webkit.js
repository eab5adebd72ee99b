// Drives WebKitGTK through WebDriver, since Playwright drives only its own build of WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { webkit } from './browsers.js';
import { expect } from './fixtures.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Calls `use` with a function that posts a command to a new session, and gives the answer. */
export async function withWebKit(use) {
  const port = await freePort();
  const driver = spawn(webkit.display, ['--auto-servernum', webkit.driver, `--port=${port}`], { stdio: 'ignore', detached: true });
  const exited = once(driver, 'exit');
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    await use((command, body = {}) => send('POST', `/session/${sessionId}/${command}`, body));
    await send('DELETE', `/session/${sessionId}`);
  } finally {
    // The whole group: the display, the driver and the browser.
    process.kill(-driver.pid);
    await exited;
  }
}
