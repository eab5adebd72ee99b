// The entry of dist/coil.js: defines <coil-snake>.

import { listSolvers, loadCore } from './shared/core.js';
import { CoilElement } from './element/element.js';
import { matchLanguage } from './shared/language.js';

// A second copy of the script finds the tag taken, and leaves it.
if (!customElements.get('coil-snake')) customElements.define('coil-snake', CoilElement);

export const CoilSnake = customElements.get('coil-snake');

/** @type {typeof import('./coil.d.ts').solvers} */
export async function solvers(lang = navigator.language) {
  await loadCore();
  return listSolvers(matchLanguage(lang) !== 'en');
}
