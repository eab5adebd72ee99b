// Makes the built site installable, and gives it the service worker that keeps it for use with no network.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { getManifest } from 'workbox-build';
import { compile } from './compiler.js';

const HASHED = /-(?:\w{8}\.(?:js|css|woff2)|[0-9a-f]{10}\.wasm)$/;
const KEPT = ['*.{html,js,css,woff2,wasm,webmanifest}', 'icon*'];
/** What an embed loads always comes from the host, so a blog beside the site never meets a kept release. */
const EMBEDDED = ['coil.js', 'coil-*.wasm', 'embed*'];
const WORKER = 'sw.js';
/** Trunk adds its live reload to the page only while it serves. */
const LIVE_RELOAD = '.well-known/trunk/ws';
/** Takes the place of a worker that a release has left at the same address. */
export const RETIRING = 'oninstall = () => skipWaiting();\nonactivate = (event) => event.waitUntil(registration.unregister());\n';

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content);

/**
 * Lists the files to keep, names the release in each page, and writes the worker.
 * @param {string} site
 * @param {string} script The module that registers the worker.
 */
export async function keepOffline(site, script) {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: KEPT,
    globIgnores: [...EMBEDDED, WORKER],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  const release = sha256(manifestEntries.map(({ url, revision }) => url + revision).sort().join()).digest('hex').slice(0, 16);

  const head = [
    `<meta name="coil-release" content="${release}">`,
    '<link rel="manifest" href="manifest.webmanifest" crossorigin="use-credentials">',
    '<link rel="apple-touch-icon" href="icon-full.png">',
    `<script type="module" src="${script}"></script>`,
  ].join('\n');
  const files = manifestEntries.map(({ url, revision }) => {
    const path = join(site, url);
    // With no revision a file may come from the browser's cache, where the first visit has just put it.
    if (HASHED.test(url)) return { url, revision: null, integrity: `sha256-${sha256(readFileSync(path)).digest('base64')}` };
    if (url.endsWith('.html')) writeFileSync(path, readFileSync(path, 'utf8').replace('</head>', `${head}\n</head>`));
    return { url, revision };
  });

  const facts = { FILES: files, HASHED: HASHED.source, RELEASE: release };
  await build({
    entryPoints: ['scripts/bundler/service-worker.js'],
    outfile: join(site, WORKER),
    bundle: true,
    minify: true,
    define: Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, JSON.stringify(value)])),
  });
}

/** @param {Parameters<typeof compile>[1]} target */
export async function buildOffline(target) {
  const site = target.folder;
  if (readFileSync(join(site, 'index.html'), 'utf8').includes(LIVE_RELOAD)) return writeFileSync(join(site, WORKER), RETIRING);
  cpSync('www/app', site, { recursive: true });
  const [{ fileName }] = await compile(['site/offline.js'], target);
  return keepOffline(site, fileName);
}
