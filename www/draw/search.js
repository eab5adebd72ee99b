// A search part of the way through: closed cells are shaded, the frontier is dashed, and each cell
// bears its costs if there is room to read them.

import { LOOK } from './look.js';
import { writeNumbers } from './numbers.js';
import { locate } from './path.js';
import { stamp } from './shapes.js';

/** @import { Painter } from './path.js' */
/** @import { Search, Visit } from '../generated/types.d.ts' */

const { shade: SHADE, closed: CLOSED, frontier: FRONTIER, costs: COSTS } = LOOK.search;

/**
 * Writes in the corners, which leaves the middle to the food and the route.
 * @type {Painter<[search: Search]>}
 */
function writeCosts(pen, grid, palette, { closed, frontier, order }) {
  for (const { cost, at, weight } of order === 'astar' ? COSTS.guided : COSTS.blind) {
    writeNumbers(pen, grid, palette, { ...COSTS, at, weight }, [...closed, ...frontier].map(({ cell, g, h }) => [cell, { g, h, f: g + h }[cost]]));
  }
}

/** @type {Painter<[search: Search]>} */
export function drawSearch(pen, grid, palette, search) {
  const placesOf = (/** @type {Visit[]} */ visits) => visits.map(({ cell }) => locate(cell, grid));
  pen.globalAlpha = SHADE;
  stamp(pen, grid, palette, CLOSED, placesOf(search.closed));
  pen.globalAlpha = 1;
  stamp(pen, grid, palette, FRONTIER, placesOf(search.frontier));
  writeCosts(pen, grid, palette, search);
}
