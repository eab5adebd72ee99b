// Writes a zip in the same way on every system: Windows has no `zip` command.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';

/** Only a zip that says it is from Unix has modes, in the top half of each file's attributes. */
const UNIX = 3;
const [PLAIN, EXECUTABLE] = [0o100644, 0o100755];

/** @param {string} path */
const attributesOf = (path) => (statSync(path).mode & 0o100 ? EXECUTABLE : PLAIN) * 2 ** 16;

/**
 * Writes `name.zip`, which unpacks into a folder of that name, and gives its path.
 * @param {string} folder
 * @param {string} name
 * @param {Record<string, string>} files The source of each file, by its name in the zip.
 */
export function writeZip(folder, name, files) {
  const entries = Object.entries(files).map(([file, source]) => [`${name}/${file}`, [readFileSync(source), { os: UNIX, attrs: attributesOf(source) }]]);
  const path = join(folder, `${name}.zip`);
  writeFileSync(path, zipSync(Object.fromEntries(entries)));
  return path;
}
