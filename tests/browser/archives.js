// A release's archives, packed from what is already built.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new folder, from which nothing in the checkout can be found by accident. */
export const folderElsewhere = () => realpathSync(mkdtempSync(join(tmpdir(), 'coil-')));

/** Packs an archive as `scripts/release` does, and gives its path. */
export const pack = (folder, ...archive) => execFileSync('node', ['scripts/packer/main.js', folder, ...archive], { encoding: 'utf8' }).trim();
