// One's own levels. Each has a storage key of its own, and the one changed last is the draft.

import { Table, newId } from '../site/store.js';

/** @import { Design } from '../generated/editor.d.ts' */
/** @typedef {{ design: Design, time: number }} Kept */

const FIELDS = /** @type {const} */ (['title', 'drawing', 'mode', 'foods', 'goal', 'seed']);
const ROWS = /^[.#*@^>v<]+(\n[.#*@^>v<]+)+$/;
const FIRST_SIDE = 12;

/** @type {Table<Kept>} */
export const levels = new Table('level', {
  isValue: ({ design }) => FIELDS.every((field) => typeof design[field] === 'string') && ROWS.test(design.drawing),
  overtaken: (_, level) => levels.set(newId(), level),
});

/** @type {(one: Design, other: Design) => boolean} */
export const isSame = (one, other) => FIELDS.every((field) => one[field] === other[field]);

/** @returns {[string, Kept] | undefined} */
export const latest = () => levels.all().sort(([, a], [, b]) => b.time - a.time)[0];

/** Short, so that a link and a file stay easy to read. */
export const newSeed = () => `${1 + Math.floor(Math.random() * 9999)}`;

/** @returns {Design} */
export function blankDesign() {
  const drawing = Array(FIRST_SIDE).fill('.'.repeat(FIRST_SIDE)).join('\n');
  return { title: '', drawing, mode: 'classic', foods: '1', goal: '', seed: newSeed() };
}

/**
 * A design as a level file, with spaces between the marks so that the board looks square.
 * @param {Design} design
 */
export function textOf(design) {
  const lines = FIELDS.filter((field) => field !== 'drawing' && design[field]).map((field) => `${field}: ${design[field]}\n`);
  return `${lines.join('')}\n${design.drawing.replace(/.(?=.)/g, '$& ')}\n`;
}
