// The entry of dist/coil.js: defines <coil-snake> and <coil-race>. On a server it defines nothing, and does no harm.

import { loadCore, solvers as listSolvers } from './base/core.js';
import { CoilElement } from './element/element.js';
import { RaceElement } from './element/race/element.js';

// A second copy of the script finds the tags taken, and leaves them.
const registry = globalThis.customElements;
if (registry && !registry.get('coil-snake')) registry.define('coil-snake', CoilElement);
if (registry && !registry.get('coil-race')) registry.define('coil-race', RaceElement);

export const CoilSnake = registry?.get('coil-snake') ?? CoilElement;
export const CoilRace = registry?.get('coil-race') ?? RaceElement;

export { defineSolver } from './element/guests.js';

/** @type {typeof import('./coil.d.ts').solvers} */
export async function solvers(lang = navigator.language) {
  await loadCore();
  return listSolvers('', lang).map(({ name, summary }) => ({ name, summary }));
}
