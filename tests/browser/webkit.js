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

const ARROWS = { L: '\uE012', U: '\uE013', R: '\uE014', D: '\uE015' };

/** `post` sends a command to the session, and gives the answer. */
const tabOn = (site, post) => ({
  post,
  open: (path) => post('url', { url: site.url + path }),
  read: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }).catch(String),
  press(letters) {
    const actions = [...letters].flatMap((letter) => ['keyDown', 'keyUp'].map((type) => ({ type, value: ARROWS[letter] })));
    return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  },
});

/** Calls `use` with the tab of a new session. */
export async function withWebKit(site, use) {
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
    await use(tabOn(site, (command, body = {}) => send('POST', `/session/${sessionId}/${command}`, body)));
    await send('DELETE', `/session/${sessionId}`);
  } finally {
    // The whole group: the display, the driver and the browser.
    process.kill(-driver.pid);
    await exited;
  }
}
