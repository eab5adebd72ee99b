// Turns Trunk's output, in the folder given, into the site and the npm package.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from './compiler.js';
import { firstTags } from './first.js';
import { PREVIEW, frameHead, pageHead } from './head.js';
import { buildOffline } from './offline.js';
import { withPosters } from './posters.js';
import { withProse } from './prose.js';

const FRAME = 'embed.html';
const PAGES = readdirSync('www').filter((name) => name.endsWith('.html') && name !== FRAME);
const site = process.argv[2];

/**
 * Moves a binary's wasm to a name with its hash. That is in an empty custom section too, for hosts that rename the file.
 * @param {string} binary
 * @param {string} stem
 */
function publish(binary, stem) {
  const compiled = join(site, `${binary}_bg.wasm`);
  const unmarked = readFileSync(compiled);
  rmSync(compiled);
  const release = `${stem}-${createHash('sha256').update(unmarked).digest('hex').slice(0, 10)}`;
  const wasm = Buffer.concat([unmarked, Buffer.of(0, release.length + 1, release.length), Buffer.from(release)]);
  writeFileSync(join(site, `${release}.wasm`), wasm);
  return { wasm, folder: site, binary, facts: { wasm: `./${release}.wasm`, release, site: 'absent' } };
}

const [pages, embed] = [publish('coil-snake', 'site'), publish('coil-embed', 'coil')];
Object.assign(pages.facts, { site: 'present', embedWasm: embed.facts.wasm });

const sitePages = {
  name: 'site pages',
  // Trunk has already rewritten index.html, adding its live reload when it serves.
  load: (id) => (id.endsWith('/www/index.html') ? readFileSync(join(site, 'index.html'), 'utf8').replace(/<link data-trunk[^>]*>\n/g, '') : undefined),
  transformIndexHtml: (html, { path }) => ({ html: withPosters(withProse(html), pages.wasm), tags: [...pageHead(html), ...firstTags(path)] }),
};

const framePage = {
  name: 'frame page',
  // The advice for a sandboxed frame with no CORS needs its style sheet.
  transformIndexHtml: (html) => ({ html: html.replace('"stylesheet" crossorigin', '"stylesheet"'), tags: frameHead(html) }),
};

async function buildSite() {
  await compile(PAGES, pages, { plugins: [sitePages] });
  await compile([FRAME], embed, { plugins: [framePage] });
  await compile(['coil.js'], { ...embed, facts: { ...embed.facts, site: 'unknown' } }, { name: 'coil.js' });
  for (const name of ['coil.d.ts', 'generated/types.d.ts', 'jsx', 'icon.svg', PREVIEW]) cpSync(join('www', name), join(site, name), { recursive: true });
  cpSync('node_modules/@fontsource/fredoka/LICENSE', join(site, 'font-licence.txt'));
  await buildOffline(pages);
}

async function buildPackage() {
  const folder = join(site, 'package');
  const entry = (name, wasm) => compile(['coil.js'], { ...embed, folder, facts: { ...embed.facts, wasm } }, { name });
  await entry('coil.js', './coil.wasm');
  // A development server, such as Vite 7's, may move a package's script and leave its other files behind.
  await entry('development.js', `data:application/wasm;base64,${embed.wasm.toString('base64')}`);
  writeFileSync(join(folder, 'coil.wasm'), embed.wasm);
}

/** The script of the zip for embedding, which knows that it has no site. */
const buildStandalone = () => compile(['coil.js'], { ...embed, folder: join(site, 'standalone') }, { name: 'coil.js' });

await Promise.all([buildSite(), buildPackage(), buildStandalone()]);
