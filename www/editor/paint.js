// A drawing on a canvas, by the element's own painters, and the marks that only an editor needs.

import { create, penOf } from '../base/dom.js';
import { beginCells } from '../draw/board.js';
import { drawFood } from '../draw/food.js';
import { STEPS, disc, facing, locate, polylines, stroke } from '../draw/path.js';
import { drawBody, drawHead } from '../draw/snake.js';
import { drawWalls } from '../draw/walls.js';
import { palette } from './colours.js';

/** @import { Grid } from '../draw/path.js' */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @import { Brush, DrawnSnake, Pieces, View } from '../generated/editor.d.ts' */

/** What the rules add to a drawing is this faint. */
const FADE = '#0007';

/**
 * Sizes a canvas for cells of `side` device pixels, and gives what the painters need.
 * @type {(canvas: HTMLCanvasElement, pieces: Pieces, side: number) => [Pen, Grid]}
 */
export function begin(canvas, { width, height }, side) {
  if (canvas.width !== width * side || canvas.height !== height * side) Object.assign(canvas, { width: width * side, height: height * side });
  const pen = penOf(canvas);
  beginCells(pen, side);
  return [pen, { width, height, pixel: 1 / side }];
}

/** @type {(pen: Pen, grid: Grid, pieces: Pieces, view?: View) => void} */
export function paintLevel(pen, grid, { walls, foods, strays, snakes }, view) {
  if (view?.usualSnake) paintSnake(pen, grid, view.usualSnake);
  const paintFood = (/** @type {number} */ cell) => drawFood(pen, grid, palette(), cell, 1, view?.verdict.looks[view.verdict.foods.indexOf(cell)]);
  view?.verdict.foods.forEach(paintFood);
  fadeOntoFloor(pen, grid);
  drawWalls(pen, grid, palette(), walls);
  foods.forEach(paintFood);
  for (const [cell, direction] of strays) facing(pen, locate(cell, grid), STEPS[direction], () => paintArrow(pen));
  for (const snake of snakes) paintSnake(pen, grid, snake);
}

/**
 * Fades all that is painted, which keeps overlapping strokes from showing, and lays the floor under it.
 * @type {(pen: Pen, grid: Grid) => void}
 */
function fadeOntoFloor(pen, { width, height }) {
  const tile = penOf(create('canvas', { width: 2, height: 2 }));
  for (const place of [0, 1, 2, 3]) {
    tile.fillStyle = place % 3 === 0 ? palette().checker : palette().board;
    tile.fillRect(place % 2, Math.floor(place / 2), 1, 1);
  }
  pen.save();
  pen.translate(-0.5, -0.5);
  for (const [globalCompositeOperation, fillStyle] of [['destination-out', FADE], ['destination-over', pen.createPattern(tile.canvas, 'repeat')]]) {
    Object.assign(pen, { globalCompositeOperation, fillStyle, imageSmoothingEnabled: false }).fillRect(0, 0, width, height);
  }
  pen.restore();
}

/** @type {(pen: Pen, grid: Grid, snake: DrawnSnake) => void} */
function paintSnake(pen, grid, { cells, facing }) {
  // The painter wants the cell that the tail has left, which at rest it never shows.
  if (cells.length > 1) drawBody(pen, grid, palette(), { trail: [...cells, cells[cells.length - 1]], jumps: [] }, 1);
  // A game enlarges the head on a big board. Here that would hide its neighbours.
  drawHead(pen, { ...grid, pixel: 0 }, palette(), { trail: cells, jumps: [], facing }, 1, 0);
}

/** @param {Pen} pen */
function paintArrow(pen) {
  disc(pen, palette()['snake-tail'], 0, 0, 0.37);
  polylines(pen, [-0.07, -0.17, 0.12, 0, -0.07, 0.17]);
  stroke(pen, palette().board, 0.1);
}

/**
 * Tints and hatches each cell, so that a fault does not rest on colour alone.
 * @type {(pen: Pen, grid: Grid, view: View) => void}
 */
export function paintFaults(pen, grid, { verdict: { problems }, hatched }) {
  Object.assign(pen, { globalAlpha: 0.25, fillStyle: palette().danger });
  for (const [x, y] of problems.flatMap(({ cells }) => cells).map((cell) => locate(cell, grid))) pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  pen.globalAlpha = 1;
  polylines(pen, ...hatched.map((cell) => locate(cell, grid)).map(([x, y]) => [x - 0.5, y + 0.5, x + 0.5, y - 0.5]));
  stroke(pen, palette().danger, Math.max(0.06, grid.pixel));
  paintOutlines(pen, grid, problems.flatMap(({ cells }) => cells.slice(0, 1)), palette().danger);
}

/** @type {(pen: Pen, grid: Grid, cells: number[], colour: string) => void} */
export function paintOutlines(pen, grid, cells, colour) {
  pen.beginPath();
  for (const [x, y] of cells.map((cell) => locate(cell, grid))) pen.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.18);
  stroke(pen, colour, Math.max(0.08, 2 * grid.pixel));
}

/** @type {(pen: Pen, grid: Grid, brush: Brush) => void} */
export function paintMirrors(pen, { width, height, pixel }, { across, down }) {
  const [x, y, thickness] = [(width - 1) / 2, (height - 1) / 2, 2 * devicePixelRatio * pixel];
  polylines(pen, ...(across ? [[x, -1, x, height]] : []), ...(down ? [[-1, y, width, y]] : []));
  pen.setLineDash([2 * thickness, 4 * thickness]);
  stroke(pen, palette().accent, thickness);
  pen.setLineDash([]);
}
