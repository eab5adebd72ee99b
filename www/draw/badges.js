// What a player must know of each snake in a fight, on the snake itself: its length, and whether it is hungry.

import { HUNGER } from '../generated/constants.js';
import { LOOK } from './look.js';
import { STEPS, disc, facing, placeOf, pointOf, stroke } from './path.js';

/** @import { SeatView } from '../generated/types.d.ts' */
/** @import { Snake } from './snake.js' */

/** Canvas rounds a font's size, so text is set large and scaled down to cells. */
const FONT = 100;
const [RADIUS, LEAST_POINTS] = [0.34, 7];

/** @type {import('./path.js').Painter<[snake: Snake, seat: SeatView, slide: number]>} */
export function drawBadges(pen, grid, palette, { trail }, { length, health, isLongest, isHungry }, slide) {
  const radius = Math.max(RADIUS, LEAST_POINTS * pointOf(grid));
  if (isHungry) {
    const [x, y] = placeOf(grid, trail, slide);
    pen.beginPath();
    pen.arc(x, y, 2 * radius, -Math.PI / 2, Math.PI * ((2 * health) / HUNGER - 0.5));
    stroke(pen, palette.board, 0.6 * radius);
    stroke(pen, palette.danger, 0.36 * radius);
  }
  // At the start the neck is still under the head.
  if (trail[1] === trail[0] || trail[2] === trail[1]) return;
  facing(pen, placeOf(grid, trail.subarray(1), slide), grid.turned ? STEPS.D : STEPS.R, () => {
    disc(pen, isLongest ? palette.pollen : palette.white, 0, 0, FONT);
    if (isLongest) stroke(pen, palette.pupil, FONT / 6);
    Object.assign(pen, { font: `700 ${1.3 * FONT}px ${LOOK.font}`, textAlign: 'center', fillStyle: palette.pupil });
    pen.fillText(`${length}`, 0, 0.46 * FONT, 1.6 * FONT);
  }, radius / FONT);
}
