// Fails unless Cargo.toml, package.json and the tag, if one is given, name one version. It needs nothing installed.
import { readFileSync } from 'node:fs';

const crate = readFileSync('Cargo.toml', 'utf8').match(/^version = "(.*)"/m)[1];
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const tag = process.argv[2];

/** @param {string} reason */
function fail(reason) {
  console.error(`coil: ${reason}`);
  process.exit(1);
}

if (crate !== version) fail(`Cargo.toml has version ${crate}, but package.json has ${version}`);
if (tag !== undefined && tag !== `v${version}`) fail(`the tag is ${tag}, but version ${version} needs the tag v${version}`);
