// All that moves on a board, in the order in which it is drawn.

import { drawBadges } from './badges.js';
import { LOOK } from './look.js';
import { inSeat } from './palette.js';
import { drawMarks } from './sketch.js';
import { drawBody, drawFood, drawGhost, drawHead } from './snake.js';

/** @import { Scene, ShownMark } from '../generated/types.d.ts' */

/** @type {import('./path.js').Painter<[scene: Scene, pieces: import('./snake.js').Pieces, marks: ShownMark[], effects: import('./effects.js').Effects]>} */
export function drawMoment(pen, grid, palette, { versus }, { snakes, ghost, foods, slide }, marks, effects) {
  const now = performance.now();
  drawMarks(pen, grid, palette, marks, LOOK.ground);
  if (ghost.length > 0) drawGhost(pen, grid, palette, ghost, slide);
  for (const { seat, trail, hasEaten, crashed } of snakes) {
    // The food just eaten stays until the head has slid over it.
    if (hasEaten && slide < 1) drawFood(pen, grid, palette, trail[0], 1 - slide * (1 - LOOK.food.eatenSize));
    drawBody(pen, grid, inSeat(palette, seat), trail, crashed ? 1 : slide);
  }
  const growth = effects.growth(foods, now);
  foods.forEach((food, index) => drawFood(pen, grid, palette, food, growth[index]));
  drawMarks(pen, grid, palette, marks, LOOK.air);
  effects.draw(pen, palette, now);
  for (const snake of snakes) {
    drawHead(pen, grid, inSeat(palette, snake.seat), snake, slide, effects.swell(snake.seat, now));
    if (versus) drawBadges(pen, grid, palette, snake, versus.seats[snake.seat], snake.crashed ? 1 : slide);
  }
}
