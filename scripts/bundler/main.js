// Turns Trunk's output, in the folder given, into the site and the npm package.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Compiler } from './compiler.js';
import { buildPages } from './pages.js';

const site = process.argv[2];
const compiled = join(site, 'coil-snake_bg.wasm');
const unmarked = readFileSync(compiled);
rmSync(compiled);

// The hash is in the wasm's name, and in an empty custom section for hosts that rename the file.
const release = `coil-${createHash('sha256').update(unmarked).digest('hex').slice(0, 10)}`;
const wasm = Buffer.concat([unmarked, Buffer.of(0, release.length + 1, release.length), Buffer.from(release)]);

async function buildSite() {
  const compiler = new Compiler(site, { wasm: `./${release}.wasm`, release, packaged: false });
  await Promise.all([compiler.named('www/coil.js', 'coil.js'), buildPages(compiler)]);
  writeFileSync(join(site, `${release}.wasm`), wasm);
  for (const name of ['coil.d.ts', 'generated/types.d.ts', 'icon.svg']) cpSync(join('www', name), join(site, name));
}

async function buildPackage() {
  const folder = join(site, 'package');
  const compile = (name, address) => new Compiler(folder, { wasm: address, release, packaged: true }).named('www/coil.js', name);
  await Promise.all([
    compile('coil.js', './coil.wasm'),
    // A development server, such as Vite 7's, may move a package's script and leave its other files behind.
    compile('development.js', `data:application/wasm;base64,${wasm.toString('base64')}`),
  ]);
  writeFileSync(join(folder, 'coil.wasm'), wasm);
}

await Promise.all([buildSite(), buildPackage()]);
