// Prints what an embed downloads. With --check, it fails if that is over the budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET = 100_000;
const FILES = ['coil-snake_bg.wasm', 'coil.js', 'embed.html', 'embed.js', 'embed.css'];

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

const sizes = FILES.map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
const total = sizes.reduce((sum, size) => sum + size);
const parts = FILES.map((file, index) => `${file} ${kilobytes(sizes[index])}`);
console.log(`An embed fetches ${kilobytes(total)} gzipped: ${parts.join(', ')}`);
if (total > BUDGET && process.argv.includes('--check')) {
  console.error(`coil: that is over the budget of ${kilobytes(BUDGET)}`);
  process.exitCode = 1;
}
