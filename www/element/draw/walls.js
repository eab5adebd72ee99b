// A level's walls: rounded blocks that join their neighbours, with a darker side that gives them height.

import { locate } from './path.js';

/** @import { Pen, Grid } from './path.js' */

const INSET = 0.05;
const ROUNDING = 0.26;
const SIDE = 0.14;

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {import('./palette.js').Palette} palette
 * @param {ArrayLike<number> & Iterable<number>} cells
 */
export function drawWalls(pen, grid, palette, cells) {
  const walls = new Set(cells);
  /** Past the edge counts as wall, so that a wall meets the rim. @type {(x: number, y: number) => boolean} */
  const isSolid = (x, y) => x < 0 || y < 0 || x >= grid.width || y >= grid.height || walls.has(y * grid.width + x);
  for (const [colour, lift] of /** @type {const} */ ([[palette.wallSide, 0], [palette.wall, SIDE]])) {
    pen.beginPath();
    for (const [x, y] of [...walls].map((cell) => locate(cell, grid))) {
      const [up, right, down, left] = [isSolid(x, y - 1), isSolid(x + 1, y), isSolid(x, y + 1), isSolid(x - 1, y)];
      const [top, start] = [y - 0.5 + (up ? -lift - INSET : INSET), x - 0.5 + (left ? -INSET : INSET)];
      const [bottom, end] = [y + 0.5 - (down ? 0 : INSET + lift), x + 0.5 - (right ? 0 : INSET)];
      const corners = [up || left, up || right, down || right, down || left].map((joined) => (joined ? 0 : ROUNDING));
      pen.roundRect(start, top, end - start, bottom - top, corners);
    }
    pen.fillStyle = colour;
    pen.fill();
  }
}
