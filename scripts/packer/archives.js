// What each archive of a release holds. Each function packs files that are already built into a folder, and gives the archive's path.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeZip } from './zip.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const LICENCE = { LICENSE: 'LICENSE' };
const FOR_OTHER_ARCHIVES = /^(package|standalone)\//;
const FRAME_AND_WASM = /^(embed.*|coil-.*\.wasm)$/;

/** @param {(name: string) => boolean} isWanted */
function fromDist(isWanted) {
  const names = readdirSync('dist', { recursive: true }).filter((name) => isWanted(name) && statSync(join('dist', name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, join('dist', name)]));
}

/** @type {Record<string, (folder: string, ...details: string[]) => string>} */
export const ARCHIVES = {
  site: (folder) => writeZip(folder, `coil-${version}-site`, { ...fromDist((name) => !FOR_OTHER_ARCHIVES.test(name)), ...LICENCE }),

  embed: (folder) => writeZip(folder, `coil-${version}-embed`, {
    'index.html': 'examples/embedding.html',
    'coil.js': 'dist/standalone/coil.js',
    ...fromDist((name) => FRAME_AND_WASM.test(name)),
    ...LICENCE,
  }),

  package: (folder) => join(folder, execFileSync('npm', ['pack', '--loglevel=error', '--pack-destination', folder], { encoding: 'utf8' }).trim()),

  command(folder, built, platform) {
    const binary = platform.includes('windows') ? 'coil.exe' : 'coil';
    return writeZip(folder, `coil-${version}-${platform}`, { [binary]: join(built, binary), ...LICENCE });
  },
};
