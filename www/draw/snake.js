// The snake and its ghost.

import { LOOK } from './look.js';
import { STEPS, addLines, addRun, facing, locate, placeOf, pointOf, stepBetween, stroke } from './path.js';
import { inkWith, stamp } from './shapes.js';

/** @import { Painter, Cells, Grid, Pen } from './path.js' */
/** @import { Jump, Pose } from '../generated/types.d.ts' */
/** @typedef {Pose & { trail: Uint16Array }} Snake */
/** @typedef {{ trail: Cells, jumps: Jump[] }} Body `trail` runs from the head to the cell that the tail has left, and `jumps` likewise. */
/** @typedef {{ foods: Uint16Array, snakes: Snake[], ghost: Snake | null, slide: number }} Pieces What moves on a board. */

/** A girth is the body's width in cells. The rest is the gap that shows its folds. */
const { girth: GIRTH, tailGirth: TAIL_GIRTH, taperCells: TAPER_CELLS, taperShare: TAPER_SHARE, taperBands: TAPER_BANDS } = LOOK.body;

/** @type {(snake: Pose, slide: number) => number} How far it has slid, when the board has come to `slide`. A crash or a flip is shown at once. */
export const slideOf = ({ crashed, hasFlipped }, slide) => (crashed || hasFlipped ? 1 : slide);

/** @type {(body: Body, behind: number) => Jump | undefined} */
export const jumpInto = ({ jumps }, behind) => jumps.find((jump) => jump.behind === behind);

/**
 * Starts a path along a snake. It breaks at each portal, with a stub into the gate on either side.
 * @type {(pen: Pen, grid: Grid, body: Body, from: number, to: number) => void}
 */
function traceSnake(pen, grid, { trail, jumps }, from, to) {
  pen.beginPath();
  let start = from;
  for (const { behind, direction } of jumps) {
    if (behind + 1 <= from || behind >= to) continue;
    const [dx, dy] = STEPS[direction].map((step) => step * LOOK.portal.stub);
    if (start < behind) addRun(pen, grid, trail, start, behind);
    if (from < behind + 0.5) addLines(pen, [[0, 0, -dx, -dy]], ...locate(trail[behind], grid));
    if (to > behind + 0.5) addLines(pen, [[0, 0, dx, dy]], ...locate(trail[behind + 1], grid));
    start = behind + 1;
  }
  if (start < to) addRun(pen, grid, trail, start, to);
}

/**
 * `slide` is how far the last move has come, from 0 to 1.
 * @type {Painter<[body: Body, slide: number]>}
 */
export function drawBody(pen, grid, palette, body, slide) {
  const { shades } = palette;
  const head = 1 - slide;
  const span = body.trail.length - 2;
  const taper = Math.min(TAPER_CELLS, span * TAPER_SHARE);
  // A whole number of pixels on each side keeps the edges sharp.
  const girth = Math.max(0.5, 1 - 2 * grid.pixel * Math.max(0.5, Math.round((1 - GIRTH) / 2 / grid.pixel)));
  /** @type {(from: number, to: number, width: number) => void} */
  const band = (from, to, width) => {
    traceSnake(pen, grid, body, head + from, Math.min(head + to, span + 1));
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
  traceSnake(pen, grid, body, head, head + span - taper / 4);
  inkWith(pen, grid, palette, pattern);
}

/**
 * The sleeping face of a tail that a meal will make the head.
 * @type {Painter<[snake: Snake, slide: number]>}
 */
export function drawTail(pen, grid, palette, snake, slide) {
  const [{ trail }, last] = [snake, snake.trail.length - 2];
  const [jumpIn, jumpOn] = [jumpInto(snake, last), jumpInto(snake, last - 1)];
  const onward = jumpOn ? STEPS[jumpOn.direction] : stepBetween(trail[last], trail[last - 1], grid);
  facing(pen, placeOf(grid, trail.subarray(last), jumpIn ? 1 : slide), onward, () => stamp(pen, grid, palette, LOOK.flip.tail));
}

/**
 * `swell` is extra size, just after a meal.
 * @type {Painter<[snake: Body & Pick<Pose, 'facing'> & Partial<Pose>, slide: number, swell: number]>}
 */
export function drawHead(pen, grid, palette, snake, slide, swell) {
  const { trail, crashed, hasFlipped } = snake;
  const [step, head, neck] = [STEPS[snake.facing], locate(trail[0], grid), locate(trail[1], grid)];
  // On a big board the head outgrows its cell, so that it can still be found.
  const scale = Math.max(1, LOOK.head.leastPoints * pointOf(grid)) + swell;
  const face = [...crashed ? LOOK.head.crashed : LOOK.head.alive, ...palette.outfit.snake.shapes ?? []];
  /** @type {(from: number[], ahead: number, size?: number, shapes?: typeof face) => void} */
  const put = ([x, y], ahead, size = 1, shapes = face) => (
    facing(pen, [x + step[0] * ahead, y + step[1] * ahead], step, () => stamp(pen, grid, palette, shapes), scale * size)
  );
  if (hasFlipped) put(head, 0, 1, LOOK.flip.head);
  if (crashed) return put(head, LOOK.head.crashDepth * slide);
  // While it passes through a portal or a joined edge, it shows on both sides.
  if (slide < 1 && jumpInto(snake, 0)) {
    put(neck, slide / 2, 1 - slide);
    return put(head, (slide - 1) / 2, slide);
  }
  if (slide < 1 && Math.abs(neck[0] - head[0]) + Math.abs(neck[1] - head[1]) > 1) put(neck, slide);
  return put(head, slide - 1);
}

/**
 * The snake that is being raced: see-through, with hollow eyes.
 * @type {Painter<[ghost: Snake, slide: number]>}
 */
export function drawGhost(pen, grid, palette, ghost, slide) {
  pen.globalAlpha = LOOK.ghost.opacity;
  traceSnake(pen, grid, ghost, 1 - slide, ghost.trail.length - 1 - slide);
  inkWith(pen, grid, palette, LOOK.ghost.ink);
  pen.globalAlpha = 1;
  facing(pen, locate(ghost.trail[0], grid), STEPS[ghost.facing], () => {
    stamp(pen, grid, palette, LOOK.ghost.face, [[jumpInto(ghost, 0) ? 0 : slide - 1, 0]]);
  });
}
