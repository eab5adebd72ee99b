// Rebuilds the boards that `Trial.positions` has packed.

/** @import { BotBoard, Direction } from 'coil-snake' */

const wayOf = (/** @type {number} */ letter) => /** @type {Direction} */ (String.fromCharCode(letter));

/**
 * Each position is its move, its heading's letter, its goal and three counts; then the cells of the snake, the foods and any walls
 * that grow; then a letter or 0 for each food's flight.
 * @param {BotBoard} shared
 * @param {Uint32Array} words
 * @returns {Generator<BotBoard, undefined>}
 */
export function* unpack(shared, words) {
  const { width, walls, twists, flights } = shared;
  let at = 0;
  const cells = (/** @type {number} */ count) => {
    /** @type {[number, number][]} */
    const list = [];
    for (const end = at + count; at < end; at++) list.push([words[at] % width, Math.floor(words[at] / width)]);
    return list;
  };
  while (at < words.length) {
    const [move, letter, goal, length, foods, grown] = words.subarray(at, (at += 6));
    // A bot may change the board that it is given, so no part is shared.
    const board = { ...shared, move, heading: wayOf(letter), goal, snake: cells(length), foods: cells(foods) };
    board.walls = twists?.includes('walls') ? cells(grown) : walls.map(([x, y]) => [x, y]);
    const letters = words.subarray(at, (at += foods));
    if (twists) board.twists = [...twists];
    if (flights) board.flights = Array.from(letters, (code) => (code ? wayOf(code) : null));
    yield board;
  }
}
