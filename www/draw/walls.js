// A level's walls: rounded blocks that join their neighbours, with a darker side that gives them height.

import { LOOK } from './look.js';
import { locate } from './path.js';

/** @import { Painter } from './path.js' */

const { reach: REACH, rounding: ROUNDING, side: SIDE } = LOOK.walls;

/** @type {Painter<[cells: ArrayLike<number> & Iterable<number>]>} */
export function drawWalls(pen, grid, palette, cells) {
  const walls = new Set(cells);
  /** Past the edge counts as wall, so that a wall meets the rim. @type {(x: number, y: number) => boolean} */
  const isSolid = (x, y) => x < 0 || y < 0 || x >= grid.width || y >= grid.height || walls.has(y * grid.width + x);
  for (const [colour, lift] of /** @type {const} */ ([[palette.wallSide, 0], [palette.wall, SIDE]])) {
    pen.beginPath();
    for (const [x, y] of [...walls].map((cell) => locate(cell, grid))) {
      const [up, right, down, left] = [isSolid(x, y - 1), isSolid(x + 1, y), isSolid(x, y + 1), isSolid(x - 1, y)];
      const corners = [up || left, up || right, down || right, down || left].map((joined) => (joined ? 0 : ROUNDING));
      pen.roundRect(x - REACH, y - REACH, 2 * REACH, 2 * REACH - lift, corners);
      // Bridges run from centre to centre, and the cell at their top left lays them.
      for (let dy = y > 0 ? 0 : -1; dy <= 1; dy++) {
        for (let dx = x > 0 ? 0 : -1; dx <= 1; dx++) {
          if (!(dx || dy) || !(isSolid(x + dx, y) && isSolid(x, y + dy) && isSolid(x + dx, y + dy))) continue;
          const [start, width] = dx ? [Math.min(x, x + dx), 1] : [x - REACH, 2 * REACH];
          const [top, height] = dy ? [Math.min(y, y + dy), 1] : [y - REACH, 2 * REACH - lift];
          pen.roundRect(start, top, width, height, 0);
        }
      }
    }
    pen.fillStyle = colour;
    pen.fill();
  }
}
