// The marks of the thinking view. Each layer has a shape of its own, so colour is never the only cue.

import { disc, facing, locate, polylines, stepBetween, stroke, trace } from './path.js';

/** @import { Pen, Grid } from './path.js' */
/** @import { Colour, Palette } from './palette.js' */
/** @import { Layer as Marked, Sketch } from '../../generated/types.d.ts' */
/** @typedef {Marked | 'searched'} Layer */
/** @typedef {{ layer: Layer, cells: number[] }} Mark */
/** @typedef {(pen: Pen, grid: Grid, palette: Palette, cells: number[]) => void} Painter */

/** Drawn under the snake, lowest first. */
export const GROUND = /** @type {Layer[]} */ (['tiles', 'tour', 'unsafe', 'reach', 'searched']);
/** Drawn over the snake, lowest first. */
export const AIR = /** @type {Layer[]} */ (['trapped', 'rival', 'rejected', 'tailRoute', 'route', 'marked', 'goal', 'target']);

/**
 * A route, edged in the board's colour so that it shows over the snake. Routes often share cells,
 * so each kind keeps to a lane of its own.
 * @param {Colour} colour
 * @param {number} lane
 * @param {number[]} dashes
 * @param {number[][]} tip The lines that end it, pointing right.
 * @returns {Painter}
 */
const route = (colour, lane, dashes, ...tip) => (pen, grid, palette, cells) => {
  if (cells.length < 2) return;
  const width = Math.max(0.13, 1.5 * devicePixelRatio * grid.pixel);
  const [last, end] = cells.slice(-2);
  pen.translate(lane, lane);
  for (const [paint, girth] of /** @type {const} */ ([[palette.board, width * 1.6], [palette[colour], width]])) {
    // It starts at the rim of the head, to leave the face clear.
    trace(pen, grid, cells, 0.5);
    pen.setLineDash(dashes);
    stroke(pen, paint, girth);
    pen.setLineDash([]);
    facing(pen, locate(end, grid), stepBetween(last, end, grid), () => {
      polylines(pen, ...tip);
      stroke(pen, paint, girth);
    });
  }
};

/** @type {Painter} */
function dots(pen, grid, palette, cells) {
  pen.globalAlpha = 0.3;
  pen.fillStyle = palette.text;
  for (const [x, y] of cells.map((cell) => locate(cell, grid))) pen.fillRect(x - 0.14, y - 0.14, 0.28, 0.28);
}

/** @type {Record<Layer, Painter>} */
const PAINTERS = {
  route: route('accent', 0, [], [-0.2, -0.2, 0.04, 0, -0.2, 0.2]),
  rejected: route('danger', -0.14, [0.26, 0.32], [-0.2, -0.2, 0.2, 0.2], [-0.2, 0.2, 0.2, -0.2]),
  tailRoute: route('safe', 0.16, [0, 0.3], [-0.18, 0, 0, -0.18, 0.18, 0, 0, 0.18, -0.18, 0]),
  rival: route('rival', -0.18, [0.55, 0.25, 0, 0.25], [0, -0.2, 0, 0.2]),

  target(pen, grid, palette, cells) {
    for (const cell of cells) {
      pen.beginPath();
      const [x, y] = locate(cell, grid);
      pen.arc(x, y, 0.58, 0, 2 * Math.PI);
      stroke(pen, palette.accent, Math.max(0.1, grid.pixel));
    }
  },

  searched: dots,
  reach: dots,

  goal(pen, grid, palette, cells) {
    for (const [x, y] of cells.map((cell) => locate(cell, grid))) {
      pen.beginPath();
      pen.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.14);
      stroke(pen, palette.board, Math.max(0.2, 3 * grid.pixel));
      stroke(pen, palette.accent, Math.max(0.11, grid.pixel));
    }
  },

  marked(pen, grid, palette, cells) {
    for (const [x, y] of cells.map((cell) => locate(cell, grid))) {
      polylines(pen, [x - 0.24, y, x, y - 0.24, x + 0.24, y, x, y + 0.24, x - 0.24, y]);
      stroke(pen, palette.board, Math.max(0.2, 3 * grid.pixel));
      stroke(pen, palette.rival, Math.max(0.1, grid.pixel));
    }
  },

  unsafe(pen, grid, palette, cells) {
    pen.globalAlpha = 0.55;
    pen.beginPath();
    for (const cell of cells) {
      const [x, y] = locate(cell, grid);
      pen.moveTo(x - 0.5, y);
      pen.lineTo(x, y - 0.5);
      pen.moveTo(x, y + 0.5);
      pen.lineTo(x + 0.5, y);
    }
    stroke(pen, palette.danger, Math.max(0.07, grid.pixel));
  },

  trapped(pen, grid, palette, cells) {
    pen.globalAlpha = 0.4;
    trace(pen, grid, cells);
    stroke(pen, palette.danger, 0.46);
    const [x, y] = locate(cells[0], grid);
    disc(pen, palette.danger, x, y, 0.42);
  },

  tour(pen, grid, palette, cells) {
    pen.globalAlpha = 0.45;
    trace(pen, grid, [...cells, cells[0]]);
    stroke(pen, palette.text, Math.max(0.04, grid.pixel));
  },

  tiles(pen, grid, palette, corners) {
    pen.globalAlpha = 0.4;
    pen.beginPath();
    for (let at = 0; at < corners.length; at += 2) {
      const [[left, top], [right, bottom]] = [locate(corners[at], grid), locate(corners[at + 1], grid)];
      pen.roundRect(left - 0.44, top - 0.44, right - left + 0.88, bottom - top + 0.88, 0.3);
    }
    stroke(pen, palette.rival, Math.max(0.04, grid.pixel));
  },
};

/**
 * A sketch's marks, with its search as one more.
 * @param {Sketch} sketch
 * @returns {Mark[]}
 */
export const marksOf = ({ marks, visits }) => (visits.length > 0 ? [...marks, { layer: 'searched', cells: visits.map(({ cell }) => cell) }] : marks);

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {Mark[]} marks
 * @param {Layer[]} layers
 */
export function drawMarks(pen, grid, palette, marks, layers) {
  for (const layer of layers) {
    for (const mark of marks.filter((each) => each.layer === layer)) {
      pen.save();
      PAINTERS[layer](pen, grid, palette, mark.cells);
      pen.restore();
    }
  }
}
