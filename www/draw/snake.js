// The snake and its food.

import { LOOK } from './look.js';
import { STEPS, facing, locate, pointOf, stepBetween, stroke, trace } from './path.js';
import { inkWith, stamp } from './shapes.js';

/** @import { Painter, Cells } from './path.js' */
/** @typedef {import('../generated/types.d.ts').Pose & { trail: Uint16Array }} Snake */
/** @typedef {Record<'foods' | 'ghost', Uint16Array> & { snakes: Snake[], slide: number }} Pieces What moves on a board. */

/** A girth is the body's width in cells. The rest is the gap that shows its folds. */
const { girth: GIRTH, tailGirth: TAIL_GIRTH, taperCells: TAPER_CELLS, taperShare: TAPER_SHARE, taperBands: TAPER_BANDS } = LOOK.body;

/**
 * `cells` run from the head to the cell that the tail has left. `slide` is how far the last move has come, from 0 to 1.
 * @type {Painter<[cells: Cells, slide: number]>}
 */
export function drawBody(pen, grid, palette, cells, slide) {
  const { shades } = palette;
  const head = 1 - slide;
  const span = cells.length - 2;
  const taper = Math.min(TAPER_CELLS, span * TAPER_SHARE);
  // A whole number of pixels on each side keeps the edges sharp.
  const girth = Math.max(0.5, 1 - 2 * grid.pixel * Math.max(0.5, Math.round((1 - GIRTH) / 2 / grid.pixel)));
  /** @type {(from: number, to: number, width: number) => void} */
  const band = (from, to, width) => {
    trace(pen, grid, cells, head + from, Math.min(head + to, cells.length - 1));
    stroke(pen, shades[Math.floor((from / span) * shades.length)], width);
  };
  const trunk = span - taper;
  for (let at = TAPER_BANDS; at > 0; at--) {
    const share = at / TAPER_BANDS;
    const width = girth * (1 - share * share * (1 - TAIL_GIRTH / GIRTH));
    band(trunk + taper * (share - 1 / TAPER_BANDS), trunk + taper * share, width);
  }
  const bands = Math.ceil((shades.length * trunk) / span);
  for (let at = bands; at > 0; at--) band((trunk * (at - 1)) / bands, (trunk * at) / bands, girth);
  const { pattern } = palette.outfit.snake;
  if (!pattern) return;
  trace(pen, grid, cells, head, head + span - taper / 4);
  inkWith(pen, grid, palette, pattern);
}

/**
 * `swell` is extra size, just after a meal.
 * @type {Painter<[snake: Pick<Snake, 'facing' | 'crashed'> & { trail: Cells }, slide: number, swell: number]>}
 */
export function drawHead(pen, grid, palette, { trail, facing: way, crashed }, slide, swell) {
  const step = STEPS[way];
  const [x, y] = locate(trail[0], grid);
  const ahead = crashed ? LOOK.head.crashDepth * slide : slide - 1;
  const places = [[x + step[0] * ahead, y + step[1] * ahead]];
  const [neckX, neckY] = locate(trail[1], grid);
  const throughEdge = Math.abs(neckX - x) + Math.abs(neckY - y) > 1;
  if (throughEdge && slide < 1 && !crashed) places.push([neckX + step[0] * slide, neckY + step[1] * slide]);

  // On a big board the head outgrows its cell, so that it can still be found.
  const scale = Math.max(1, LOOK.head.leastPoints * pointOf(grid)) + swell;
  const face = [...crashed ? LOOK.head.crashed : LOOK.head.alive, ...palette.outfit.snake.shapes ?? []];
  for (const place of places) facing(pen, place, step, () => stamp(pen, grid, palette, face), scale);
}

/**
 * The snake that is being raced: see-through, with hollow eyes.
 * @type {Painter<[cells: Cells, slide: number]>}
 */
export function drawGhost(pen, grid, palette, cells, slide) {
  pen.globalAlpha = LOOK.ghost.opacity;
  trace(pen, grid, cells, 1 - slide, cells.length - 1 - slide);
  inkWith(pen, grid, palette, LOOK.ghost.ink);
  pen.globalAlpha = 1;
  facing(pen, locate(cells[0], grid), stepBetween(cells[1], cells[0], grid), () => {
    stamp(pen, grid, palette, LOOK.ghost.face, [[slide - 1, 0]]);
  });
}

/**
 * `growth` runs from 0 as it appears to 1.
 * @type {Painter<[cell: number, growth: number]>}
 */
export function drawFood(pen, grid, palette, cell, growth) {
  const scale = growth * Math.max(1, LOOK.food.leastPoints * pointOf(grid));
  facing(pen, locate(cell, grid), grid.turned ? STEPS.D : STEPS.R, () => stamp(pen, grid, palette, palette.outfit.fruit.shapes ?? []), scale);
}
