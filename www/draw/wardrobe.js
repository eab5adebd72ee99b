// The looks to choose from for the snake, its fruit and the floor. `src/picture` reads the same file.

import { LOOK } from './look.js';
import data from './wardrobe.json';

/** @typedef {keyof typeof data} Kind */
/** @typedef {{ light: string, dark: string }} Themed */

/**
 * @typedef {object} Garment
 * @property {string} name No two of any kind share one.
 * @property {number} stars Those of the ladder that unlock it on the game page.
 * @property {Record<string, Themed>} [colours] In place of the look's.
 * @property {import('./look.js').Ink} [pattern] Along a snake's back.
 * @property {import('./look.js').Shape[]} [shapes] A fruit, or what a snake has on its head.
 * @property {Themed} [surround] What the game page puts around a floor.
 */

/** @typedef {Record<Kind, Garment>} Outfit */

/** The first of each kind is the usual one. */
export const WARDROBE = /** @type {Record<Kind, Garment[]>} */ (/** @type {unknown} */ (data));
export const KINDS = /** @type {Kind[]} */ (Object.keys(data));

/** @param {string[]} names Of two of one kind, the last counts. */
export function outfitOf(names) {
  const chosen = (/** @type {Garment[]} */ all) => names.flatMap((name) => all.filter((each) => each.name === name)).at(-1) ?? all[0];
  return /** @type {Outfit} */ (Object.fromEntries(KINDS.map((kind) => [kind, chosen(WARDROBE[kind])])));
}

/**
 * An outfit for each seat of a round, by who began in it. A built-in opponent has a snake of its own, and the first
 * other player wears `own`. No two seats wear the same.
 * @type {(own: Outfit, characters: string[]) => Outfit[]}
 */
export function outfitsForSeats(own, characters) {
  const { opponents, spares } = LOOK.cast;
  const wearer = characters.findIndex((character) => !Object.hasOwn(opponents, character));
  const worn = wearer < 0 ? [] : [own.snake.name];
  return characters.map((character, seat) => {
    if (seat === wearer) return own;
    const name = [Object.hasOwn(opponents, character) && opponents[character], ...spares].find((each) => each && !worn.includes(each)) || '';
    worn.push(name);
    return { ...own, snake: outfitOf([name]).snake };
  });
}

/** @param {Themed} colour */
export const toCss = ({ light, dark }) => `light-dark(${light},${dark})`;
