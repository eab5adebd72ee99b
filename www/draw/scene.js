// All that moves on a board, in the order in which it is drawn.

import { LOOK } from './look.js';
import { drawMarks } from './sketch.js';
import { drawBody, drawFood, drawGhost, drawHead } from './snake.js';

/** @import { Scene, ShownMark } from '../generated/types.d.ts' */

/** @type {import('./path.js').Painter<[scene: Scene, pieces: import('./snake.js').Pieces, marks: ShownMark[], effects: import('./effects.js').Effects]>} */
export function drawMoment(pen, grid, palette, scene, pieces, marks, effects) {
  const [{ snake, ghost, foods, slide }, now] = [pieces, performance.now()];
  drawMarks(pen, grid, palette, marks, LOOK.ground);
  if (ghost.length > 0) drawGhost(pen, grid, palette, ghost, slide);
  // The food just eaten stays until the head has slid over it.
  const eating = slide < 1 && snake.at(-1) === snake.at(-2);
  if (eating) drawFood(pen, grid, palette, snake[0], 1 - slide * (1 - LOOK.food.eatenSize));
  drawBody(pen, grid, palette, snake, slide);
  const growth = effects.growth(foods, now);
  foods.forEach((food, index) => drawFood(pen, grid, palette, food, growth[index]));
  drawMarks(pen, grid, palette, marks, LOOK.air);
  effects.draw(pen, palette, now);
  drawHead(pen, grid, palette, scene, pieces, effects.swell(now));
}
