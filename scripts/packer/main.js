// Packs one archive of a release into a folder, and prints its path. It builds nothing.
import { mkdirSync } from 'node:fs';
import { ARCHIVES } from './archives.js';

const [folder, kind, ...details] = process.argv.slice(2);

if (!Object.hasOwn(ARCHIVES, kind) || details.length !== (kind === 'command' ? 2 : 0)) {
  console.error('coil: usage: node scripts/packer/main.js FOLDER (site | embed | package | command BUILD_FOLDER PLATFORM)');
  process.exit(1);
}

mkdirSync(folder, { recursive: true });
console.log(ARCHIVES[kind](folder, ...details));
