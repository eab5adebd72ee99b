// Prints what an embed downloads, as a frame or as a script, whichever is more. With --check it fails above the limit.
import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const LIMIT = 330_000;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** @param {string} file */
const weigh = (file) => gzipSync(readFileSync(`dist/${file}`)).length;

/** @param {RegExp} own The names of the files that come with the wasm. */
function embedWith(own) {
  const files = readdirSync('dist').filter((name) => own.test(name) || /^coil-.*\.wasm$/.test(name));
  return { files, total: files.reduce((sum, file) => sum + weigh(file), 0) };
}

const [{ files, total }] = [/^embed/, /^coil\.js$/].map(embedWith).sort((a, b) => b.total - a.total);
const parts = files.map((file) => `${file} ${kilobytes(weigh(file))}`);
console.log(`An embed fetches ${kilobytes(total)} gzipped: ${parts.join(', ')}`);
console.log(`A page of posters fetches ${kilobytes(weigh('coil.js'))}`);
console.log(`The site's pages share a wasm of ${readdirSync('dist').filter((name) => /^site-.*\.wasm$/.test(name)).map(weigh).map(kilobytes)}`);
if (total > LIMIT && process.argv.includes('--check')) {
  console.error(`coil: an embed must stay under ${kilobytes(LIMIT)}: leave out what it does not use`);
  process.exitCode = 1;
}
