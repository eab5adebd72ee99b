// Prints what a frame downloads, which is a little more than a script does. It warns above the alarm, and
// with --check fails above the ceiling.
import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const ALARM = 160_000;
const CEILING = 265_000;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

const files = readdirSync('dist').filter((name) => /^embed|^coil-.*\.wasm$/.test(name));
const sizes = files.map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
const total = sizes.reduce((sum, size) => sum + size);
const parts = files.map((file, index) => `${file} ${kilobytes(sizes[index])}`);
console.log(`An embed fetches ${kilobytes(total)} gzipped: ${parts.join(', ')}`);
if (total > ALARM) console.warn(`coil: that is over the alarm at ${kilobytes(ALARM)}: leave out what an embed does not use`);
if (total > CEILING && process.argv.includes('--check')) {
  console.error(`coil: an embed must stay under ${kilobytes(CEILING)}`);
  process.exitCode = 1;
}
