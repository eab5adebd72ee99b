// All that moves on a board, in the order in which it is drawn.

import { drawBadges } from './badges.js';
import { drawFood, drawGates } from './food.js';
import { LOOK } from './look.js';
import { inSeat } from './palette.js';
import { drawMarks } from './sketch.js';
import { drawBody, drawGhost, drawHead, drawTail, jumpInto, slideOf } from './snake.js';

/** @import { Scene, ShownMark } from '../generated/types.d.ts' */

/** @type {import('./path.js').Painter<[scene: Scene, pieces: import('./snake.js').Pieces, marks: ShownMark[], effects: import('./effects.js').Effects]>} */
export function drawMoment(pen, grid, palette, { versus, status, cells }, { snakes, ghost, foods, slide }, marks, effects) {
  const now = performance.now();
  effects.drawSprout(pen, grid, palette, now);
  drawMarks(pen, grid, palette, marks, LOOK.ground);
  if (ghost) drawGhost(pen, grid, palette, ghost, slideOf(ghost, slide));
  for (const snake of snakes) {
    const slid = slideOf(snake, slide);
    // The food just eaten stays until the head has slid over it.
    if (snake.hasEaten && slid < 1 && !jumpInto(snake, 0)) drawFood(pen, grid, palette, snake.trail[0], 1 - slid * (1 - LOOK.food.eatenSize));
    drawBody(pen, grid, inSeat(palette, snake.seat), snake, slid);
    drawGates(pen, grid, palette, snake, slid);
    if (status.twists.includes('flip')) drawTail(pen, grid, palette, snake, slid);
  }
  const growth = effects.growth(foods, cells.foods, now);
  foods.forEach((food, index) => drawFood(pen, grid, palette, food, growth[index], cells.foods[index], slide));
  drawMarks(pen, grid, palette, marks, LOOK.air);
  effects.draw(pen, palette, now);
  for (const snake of snakes) {
    drawHead(pen, grid, inSeat(palette, snake.seat), snake, snake.hasFlipped ? 1 : slide, effects.swell(snake.seat, now));
    if (versus) drawBadges(pen, grid, palette, snake, versus.seats[snake.seat], slideOf(snake, slide));
  }
  drawMarks(pen, grid, palette, marks, LOOK.top);
}
