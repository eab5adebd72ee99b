// A static server on loopback, with the quirks of the hosts that Coil must work on.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

/** `pages` maps a path to a body, or to null for a file that is missing. */
export async function serve({ root = 'dist', base = '/', headers = {}, types = {}, pages = {} } = {}) {
  const [requests, cookies] = [[], {}];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const name = path.endsWith('/') ? `${path}index.html` : path;
    requests.push(path);
    cookies[path] = request.headers.cookie;
    const read = () => (name.startsWith(base) ? readFile(join(root, name.slice(base.length))).catch(() => null) : null);
    const body = path in pages ? pages[path] : await read();
    // Browsers ask for an icon unbidden, and log an error if there is none.
    const status = body !== null ? 200 : path === '/favicon.ico' ? 204 : 404;
    response.writeHead(status, { 'Content-Type': { ...TYPES, ...types }[extname(name)] ?? 'text/plain', ...headers });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${base}`, requests, cookies, pages, close };
}
