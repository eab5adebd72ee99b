// A level's walls, as hedges, stones and ponds.

import { LOOK } from './look.js';
import { locate, pointOf } from './path.js';
import { stamp } from './shapes.js';

/** @import { Painter } from './path.js' */
/** @import { Wall } from './look.js' */

/** @type {Painter<[coat: Wall['coats'][number], cells: number[]]>} */
function drawCoat(pen, grid, palette, { colour, reach, rounding, lift }, cells) {
  const walls = new Set(cells);
  /** Past the edge counts as wall, so that a wall meets the rim. @type {(x: number, y: number) => boolean} */
  const isSolid = (x, y) => x < 0 || y < 0 || x >= grid.width || y >= grid.height || walls.has(y * grid.width + x);
  pen.beginPath();
  for (const [x, y] of cells.map((cell) => locate(cell, grid))) {
    const [up, right, down, left] = [isSolid(x, y - 1), isSolid(x + 1, y), isSolid(x, y + 1), isSolid(x - 1, y)];
    const corners = [up || left, up || right, down || right, down || left].map((joined) => (joined ? 0 : rounding));
    pen.roundRect(x - reach, y - reach, 2 * reach, 2 * reach - lift, corners);
    // Bridges run from centre to centre, and the cell at their top left lays them.
    for (let dy = y > 0 ? 0 : -1; dy <= 1; dy++) {
      for (let dx = x > 0 ? 0 : -1; dx <= 1; dx++) {
        if (!(dx || dy) || !(isSolid(x + dx, y) && isSolid(x, y + dy) && isSolid(x + dx, y + dy))) continue;
        const [start, width] = dx ? [Math.min(x, x + dx), 1] : [x - reach, 2 * reach];
        const [top, height] = dy ? [Math.min(y, y + dy), 1] : [y - reach, 2 * reach - lift];
        pen.roundRect(start, top, width, height, 0);
      }
    }
  }
  pen.fillStyle = palette[colour];
  pen.fill();
}

/** Looks random, and is the same in a picture. @param {number[]} place */
const scatter = ([x, y]) => 3 * x + 11 * y + ((x * y) >> 1);

/** @type {Painter<[scenery: import('../generated/types.d.ts').Scenery]>} */
export function drawWalls(pen, grid, palette, scenery) {
  for (const kind of /** @type {const} */ (['hedge', 'stone', 'pond'])) {
    const { coats, trims } = LOOK.walls[kind];
    for (const coat of coats) drawCoat(pen, grid, palette, coat, scenery[kind]);
    if (LOOK.walls.leastPoints * pointOf(grid) > 1) continue;
    const places = scenery[kind].map((cell) => locate(cell, grid));
    trims.forEach((trim, index) => stamp(pen, grid, palette, trim, places.filter((place) => scatter(place) % trims.length === index)));
  }
}
