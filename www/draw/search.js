// A search part of the way through: closed cells are shaded, the frontier is dashed, and each cell
// bears its costs if there is room to read them.

import { locate, stroke } from './path.js';

/** @import { Grid } from './path.js' */
/** @import { Palette } from './palette.js' */
/** @import { Visit } from '../generated/types.d.ts' */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ closed: Visit[], frontier: Visit[], guided: boolean }} Search A search is `guided` if it has an h. */

/** The narrowest cell that holds three numbers, in CSS pixels. */
const LEAST_CELL = 27;
/** Text is set this many times too large and scaled down, since browsers round tiny font sizes. */
const TEXT_SCALE = 100;

/**
 * Writes in the corners, which leaves the middle to the food and the route.
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {Search} search
 */
function writeCosts(pen, grid, palette, { closed, frontier, guided }) {
  pen.scale(1 / TEXT_SCALE, 1 / TEXT_SCALE);
  Object.assign(pen, { textBaseline: 'middle', fillStyle: palette.text, strokeStyle: palette.board, lineWidth: 0.07 * TEXT_SCALE });
  /** @type {(cost: (visit: Visit) => number, side: number, down: number, weight: number) => void} */
  const write = (cost, side, down, weight) => {
    pen.font = `${weight} ${0.3 * TEXT_SCALE}px system-ui, sans-serif`;
    pen.textAlign = side < 0 ? 'left' : 'right';
    for (const visit of [...closed, ...frontier]) {
      const [x, y] = locate(visit.cell, grid);
      /** @type {[string, number, number, number]} */
      const text = [`${cost(visit)}`, (x + 0.41 * side) * TEXT_SCALE, (y + 0.27 * down) * TEXT_SCALE, 0.38 * TEXT_SCALE];
      pen.strokeText(...text);
      pen.fillText(...text);
    }
  };
  write(({ g }) => g, -1, -1, guided ? 400 : 700);
  if (!guided) return;
  write(({ h }) => h, 1, -1, 400);
  write(({ g, h }) => g + h, 1, 1.05, 700);
}

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {Search} search
 */
export function drawSearch(pen, grid, palette, search) {
  /** @param {Visit[]} visits */
  const outline = (visits) => {
    pen.beginPath();
    for (const [x, y] of visits.map(({ cell }) => locate(cell, grid))) pen.rect(x - 0.46, y - 0.46, 0.92, 0.92);
  };
  pen.save();
  outline(search.closed);
  Object.assign(pen, { fillStyle: palette.text, globalAlpha: 0.15 });
  pen.fill();
  pen.globalAlpha = 1;
  outline(search.frontier);
  pen.setLineDash([0.115, 0.115]);
  stroke(pen, palette.rival, Math.max(0.05, grid.pixel));
  pen.setLineDash([]);
  if (LEAST_CELL * devicePixelRatio * grid.pixel <= 1) writeCosts(pen, grid, palette, search);
  pen.restore();
}
