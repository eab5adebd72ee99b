// Prints what a frame downloads, which is a little more than a script does. With --check it fails above the limit.
import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const LIMIT = 320_000;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** @param {string} file */
const weigh = (file) => gzipSync(readFileSync(`dist/${file}`)).length;

const files = readdirSync('dist').filter((name) => /^embed|^coil-.*\.wasm$/.test(name));
const sizes = files.map(weigh);
const total = sizes.reduce((sum, size) => sum + size);
const parts = files.map((file, index) => `${file} ${kilobytes(sizes[index])}`);
console.log(`An embed fetches ${kilobytes(total)} gzipped: ${parts.join(', ')}`);
console.log(`A page of posters fetches ${kilobytes(weigh('coil.js'))}`);
console.log(`The site's pages share a wasm of ${readdirSync('dist').filter((name) => /^site-.*\.wasm$/.test(name)).map(weigh).map(kilobytes)}`);
if (total > LIMIT && process.argv.includes('--check')) {
  console.error(`coil: an embed must stay under ${kilobytes(LIMIT)}: leave out what it does not use`);
  process.exitCode = 1;
}
