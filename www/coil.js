// The entry of dist/coil.js: defines <coil-snake>.

import { listSolvers, loadCore } from './element/core.js';
import { CoilElement } from './element/element.js';
import { isChinese } from './element/language.js';

// A second copy of the script finds the tag taken, and leaves it.
if (!customElements.get('coil-snake')) customElements.define('coil-snake', CoilElement);

export const CoilSnake = customElements.get('coil-snake');

/** @type {typeof import('./coil.d.ts').solvers} */
export async function solvers(lang = navigator.language) {
  await loadCore();
  return listSolvers(isChinese(lang));
}
