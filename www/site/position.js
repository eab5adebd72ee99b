// The link that opens a game's position in the editor.

import { Drawing, EMPTY, FOOD, WALL } from '../editor/drawing.js';

/**
 * The parameters of a link to the position that `game` shows.
 * @param {import('../coil.d.ts').CoilSnake} game
 */
export function positionLink(game) {
  const { role, moves } = game.status();
  if (role !== 'lesson') return `${new URL(game.replayLink()).hash.slice(1)}&t=${moves}`;

  // An escape's moves are in no replay, so its position goes as a drawing.
  const [board, { width, height, mode, foods, goal, seed }] = [game.board(), game.record()];
  const drawing = new Drawing({ drawing: Array(height).fill(EMPTY.repeat(width)).join('\n'), mode });
  const cellsOf = (/** @type {number[][]} */ places) => places.map(([x, y]) => y * width + x);
  drawing.fill(cellsOf(board.walls), WALL);
  drawing.fill(cellsOf(board.foods), FOOD);
  drawing.laySnake(cellsOf(board.snake));
  const params = { mode, foods, ...(goal && { goal }), level: `${drawing}`.replaceAll('\n', '/'), seed };
  return Object.entries(params).map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join('&');
}
