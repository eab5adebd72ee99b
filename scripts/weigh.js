// Prints what a frame downloads, which is a little more than a script does. With --check, it fails above the alarm.
import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const ALARM = 160_000;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

const files = readdirSync('dist').filter((name) => /^embed|^coil-.*\.wasm$/.test(name));
const sizes = files.map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
const total = sizes.reduce((sum, size) => sum + size);
const parts = files.map((file, index) => `${file} ${kilobytes(sizes[index])}`);
console.log(`An embed fetches ${kilobytes(total)} gzipped: ${parts.join(', ')}`);
if (total > ALARM && process.argv.includes('--check')) {
  console.error(`coil: that is over ${kilobytes(ALARM)}: leave out what an embed does not use`);
  process.exitCode = 1;
}
