// A search part of the way through: closed cells are shaded, the frontier is dashed, and each cell
// bears its costs if there is room to read them.

import { LOOK } from './look.js';
import { locate, pointOf } from './path.js';
import { stamp } from './shapes.js';

/** @import { Painter } from './path.js' */
/** @import { Search, Visit } from '../generated/types.d.ts' */

const { shade: SHADE, closed: CLOSED, frontier: FRONTIER, costs: COSTS } = LOOK.search;
/** Text is set this many times too large and scaled down, since browsers round tiny font sizes. */
const TEXT_SCALE = 100;

/**
 * Writes in the corners, which leaves the middle to the food and the route.
 * @type {Painter<[search: Search]>}
 */
function writeCosts(pen, grid, palette, { closed, frontier, order }) {
  pen.save();
  pen.scale(1 / TEXT_SCALE, 1 / TEXT_SCALE);
  Object.assign(pen, { fillStyle: palette.text, strokeStyle: palette[COSTS.halo.colour], lineWidth: COSTS.halo.width * TEXT_SCALE });
  for (const { cost, at: [right, down], weight } of order === 'astar' ? COSTS.guided : COSTS.blind) {
    pen.font = `${weight} ${COSTS.size * TEXT_SCALE}px ${LOOK.font}`;
    pen.textAlign = right > 0 ? 'right' : 'left';
    for (const { cell, g, h } of [...closed, ...frontier]) {
      const [[x, y], number] = [locate(cell, grid), `${{ g, h, f: g + h }[cost]}`];
      const room = number.length > COSTS.digits ? COSTS.widest : 1;
      const text = /** @type {const} */ ([number, (x + right) * TEXT_SCALE, (y + down) * TEXT_SCALE, room * TEXT_SCALE]);
      pen.strokeText(...text);
      pen.fillText(...text);
    }
  }
  pen.restore();
}

/** @type {Painter<[search: Search]>} */
export function drawSearch(pen, grid, palette, search) {
  const placesOf = (/** @type {Visit[]} */ visits) => visits.map(({ cell }) => locate(cell, grid));
  pen.globalAlpha = SHADE;
  stamp(pen, grid, palette, CLOSED, placesOf(search.closed));
  pen.globalAlpha = 1;
  stamp(pen, grid, palette, FRONTIER, placesOf(search.frontier));
  if (Math.round(1 / pointOf(grid)) >= COSTS.leastPoints) writeCosts(pen, grid, palette, search);
}
