// What was chosen in Share, so that closing it loses nothing.

import { create } from '../../base/dom.js';
import { element, screens, status } from '../game.js';

/** @type {Map<string, string>} The marks that were typed, by seed link. */
export const keptMarks = new Map();
/** @type {Map<string, string>} The other fields, by name, for as long as their game is on screen. */
export const kept = new Map();
element.addEventListener('coil-start', () => kept.clear());

let speed = status?.speed;
/** A speed that is chosen on the game's own board is the newer choice. */
function followSpeed() {
  if (status?.speed !== speed) kept.delete('speed');
  speed = status?.speed;
}
element.addEventListener('coil-change', followSpeed);
screens.addEventListener('change', followSpeed);

/**
 * @param {string} text
 * @param {boolean} checked
 */
export function checkbox(text, checked) {
  const box = create('input', { type: 'checkbox', checked });
  return Object.assign(box, { row: create('label', {}, box, text) });
}

/** @type {(name: string, text: string, atFirst?: boolean) => ReturnType<typeof checkbox>} */
export function keptCheckbox(name, text, atFirst = false) {
  const box = checkbox(text, !!(kept.get(name) ?? atFirst));
  box.addEventListener('change', () => kept.set(name, box.checked ? 'on' : ''));
  return box;
}
