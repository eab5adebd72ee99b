// Rebuilds the boards that `Trial.positions` has packed.

/** @import { BotBoard, Direction } from 'coil-snake' */

/**
 * Each position is its move, its heading's letter, two counts, and then the cells of the snake and the foods.
 * @param {BotBoard} shared
 * @param {Uint32Array} words
 * @returns {Generator<BotBoard, undefined>}
 */
export function* unpack(shared, words) {
  const { width, walls } = shared;
  let at = 0;
  const cells = (/** @type {number} */ count) => {
    /** @type {[number, number][]} */
    const list = [];
    for (const end = at + count; at < end; at++) list.push([words[at] % width, Math.floor(words[at] / width)]);
    return list;
  };
  while (at < words.length) {
    const [move, letter, length, foods] = words.subarray(at, (at += 4));
    const heading = /** @type {Direction} */ (String.fromCharCode(letter));
    // A bot may change the board that it is given, so no part is shared.
    yield { ...shared, move, heading, snake: cells(length), foods: cells(foods), walls: walls.map(([x, y]) => [x, y]) };
  }
}
