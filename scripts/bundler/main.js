// Turns Trunk's output, in the folder given, into the site and the npm package.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Compiler } from './compiler.js';
import { buildOffline } from './offline.js';
import { buildPages } from './pages.js';
import { PREVIEW } from './previews.js';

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
  return { wasm, release, compiler: new Compiler(site, binary, { wasm: `./${release}.wasm`, release, packaged: false }) };
}

const [pages, embed] = [publish('coil-snake', 'site'), publish('coil-embed', 'coil')];

async function buildSite() {
  await Promise.all([embed.compiler.named('www/coil.js', 'coil.js'), buildPages(pages.compiler, embed.compiler)]);
  for (const name of ['coil.d.ts', 'generated/types.d.ts', 'icon.svg', PREVIEW]) cpSync(join('www', name), join(site, name));
  await buildOffline(pages.compiler);
}

async function buildPackage() {
  const [folder, { wasm, release }] = [join(site, 'package'), embed];
  const compile = (name, address) => new Compiler(folder, 'coil-embed', { wasm: address, release, packaged: true }).named('www/coil.js', name);
  await Promise.all([
    compile('coil.js', './coil.wasm'),
    // A development server, such as Vite 7's, may move a package's script and leave its other files behind.
    compile('development.js', `data:application/wasm;base64,${wasm.toString('base64')}`),
  ]);
  writeFileSync(join(folder, 'coil.wasm'), wasm);
}

await Promise.all([buildSite(), buildPackage()]);
