// Food, with its wings and its portal, and the gates where a body goes through one.

import { LOOK } from './look.js';
import { STEPS, facing, locate, pointOf } from './path.js';
import { stamp } from './shapes.js';

/** @import { Painter } from './path.js' */
/** @import { FoodLook } from '../generated/types.d.ts' */

const { portal: PORTAL, wings: WINGS } = LOOK;

/**
 * `growth` runs from 0 as it appears to 1.
 * @type {Painter<[cell: number, growth: number, look?: Partial<FoodLook>, slide?: number]>}
 */
export function drawFood(pen, grid, palette, cell, growth, { pair = null, flight } = {}, slide = 1) {
  const [upright, lag] = [grid.turned ? STEPS.D : STEPS.R, flight?.hasFlown ? slide - 1 : 0];
  const step = flight ? STEPS[flight.heading] : upright;
  const place = locate(cell, grid).map((at, axis) => at + step[axis] * lag);
  let scale = growth * Math.max(1, LOOK.food.leastPoints * pointOf(grid));
  /** @type {(shapes: import('./look.js').Shape[], way: number[]) => void} */
  const put = (shapes, way) => facing(pen, place, way, () => stamp(pen, grid, palette, shapes), scale);
  if (flight) {
    put(WINGS.shapes, step);
    scale *= WINGS.fruitSize;
  }
  if (pair !== null) {
    put([PORTAL.pairs[pair], ...PORTAL.hole], upright);
    scale *= PORTAL.fruitSize;
  }
  put(palette.outfit.fruit.shapes ?? [], upright);
}

/** @type {Painter<[snake: import('./snake.js').Snake, slide: number]>} */
export function drawGates(pen, grid, palette, { trail, jumps }, slide) {
  for (const { behind, direction, pair } of jumps) {
    // The last link is the one that the tail is leaving.
    if (slide === 1 && behind + 2 === trail.length) continue;
    const gate = [{ ...PORTAL.hole[0], discs: [PORTAL.gate], inks: [{ colour: PORTAL.pairs[pair].fill, width: PORTAL.gateRim }] }];
    [-1, 1].forEach((way, side) => {
      facing(pen, locate(trail[behind + side], grid), STEPS[direction].map((step) => step * way), () => stamp(pen, grid, palette, gate));
    });
  }
}
