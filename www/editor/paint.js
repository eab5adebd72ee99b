// A drawing on a canvas, by the element's own painters, and the marks that only an editor needs.

import { create, penOf } from '../base/dom.js';
import { beginCells } from '../draw/board.js';
import { STEPS, disc, facing, locate, polylines, stepBetween, stroke } from '../draw/path.js';
import { drawBody, drawFood, drawHead } from '../draw/snake.js';
import { drawWalls } from '../draw/walls.js';
import { palette } from './colours.js';
import { ARROWS, FOOD, WALL, isSnake } from './drawing.js';

/** @import { Grid } from '../draw/path.js' */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @import { Verdict } from '../generated/editor.d.ts' */
/** @import { Scene } from '../generated/types.d.ts' */
/** @import { Drawing, Mirrors } from './drawing.js' */

/** What the rules add to a drawing is this faint. */
const FADE = '#0007';

/**
 * Sizes a canvas for a drawing, and gives what the painters need.
 * @param {HTMLCanvasElement} canvas
 * @param {Drawing} drawing
 * @param {number} side Of a cell, in device pixels.
 * @returns {[Pen, Grid]}
 */
export function begin(canvas, { width, height }, side) {
  if (canvas.width !== width * side || canvas.height !== height * side) Object.assign(canvas, { width: width * side, height: height * side });
  const pen = penOf(canvas);
  beginCells(pen, side);
  return [pen, { width, height, pixel: 1 / side }];
}

/** @type {(pen: Pen, grid: Grid, drawing: Drawing, verdict?: Verdict) => void} */
export function paintLevel(pen, grid, drawing, verdict) {
  paintSnake(pen, grid, verdict?.usualSnake ?? []);
  for (const cell of verdict?.foods ?? []) drawFood(pen, grid, palette(), cell, 1);
  // Fading the two afterwards keeps their overlapping strokes from showing. The floor then goes under them.
  cover(pen, grid, 'destination-out', FADE);
  cover(pen, grid, 'destination-over', checkerOf(pen));

  drawWalls(pen, grid, palette(), drawing.cellsWith((mark) => mark === WALL));
  for (const cell of drawing.cellsWith((mark) => mark === FOOD)) drawFood(pen, grid, palette(), cell, 1);
  const snake = drawing.snake();
  const joined = new Set(snake);
  for (const cell of drawing.cellsWith(isSnake)) if (!joined.has(cell)) paintLoose(pen, grid, cell, ARROWS[drawing.marks[cell]]);
  paintSnake(pen, grid, snake);
}

/** @type {(pen: Pen, grid: Grid, how: GlobalCompositeOperation, fillStyle: Pen['fillStyle']) => void} */
function cover(pen, { width, height }, how, fillStyle) {
  pen.save();
  Object.assign(pen, { globalCompositeOperation: how, fillStyle, imageSmoothingEnabled: false });
  pen.translate(-0.5, -0.5);
  pen.fillRect(0, 0, width, height);
  pen.restore();
}

/** @param {Pen} pen */
function checkerOf(pen) {
  const tile = penOf(create('canvas', { width: 2, height: 2 }));
  for (const place of [0, 1, 2, 3]) {
    tile.fillStyle = place % 3 === 0 ? palette().checker : palette().board;
    tile.fillRect(place % 2, Math.floor(place / 2), 1, 1);
  }
  return pen.createPattern(tile.canvas, 'repeat') ?? palette().board;
}

/** @type {(pen: Pen, grid: Grid, cells: number[]) => void} */
function paintSnake(pen, grid, cells) {
  if (cells.length === 0) return;
  // The painter wants the cell that the tail has left, which at rest it never shows.
  if (cells.length > 1) drawBody(pen, grid, palette(), [...cells, cells[cells.length - 1]], 1);
  const step = `${cells.length > 1 ? stepBetween(cells[1], cells[0], grid) : STEPS.R}`;
  const scene = /** @type {Scene} */ ({ facing: Object.entries(STEPS).find(([, each]) => `${each}` === step)?.[0], status: {} });
  const [snake, none] = [Uint16Array.from(cells), new Uint16Array()];
  // A game enlarges the head on a big board. Here that would hide its neighbours.
  drawHead(pen, { ...grid, pixel: 0 }, palette(), scene, { snake, slide: 1, foods: none, ghost: none }, 0);
}

/**
 * A piece that is no part of the snake: an arrow, or with no step a second head.
 * @type {(pen: Pen, grid: Grid, cell: number, step?: number[]) => void}
 */
function paintLoose(pen, grid, cell, step) {
  if (!step) return paintSnake(pen, grid, [cell]);
  return facing(pen, locate(cell, grid), step, () => {
    disc(pen, palette()['snake-tail'], 0, 0, 0.37);
    polylines(pen, [-0.07, -0.17, 0.12, 0, -0.07, 0.17]);
    stroke(pen, palette().board, 0.1);
  });
}

/**
 * Tints and hatches each cell, so that a fault does not rest on colour alone. Arrows stay legible.
 * @type {(pen: Pen, grid: Grid, drawing: Drawing, cells: number[]) => void}
 */
export function paintFaults(pen, grid, { marks }, cells) {
  pen.globalAlpha = 0.25;
  pen.fillStyle = palette().danger;
  for (const [x, y] of cells.map((cell) => locate(cell, grid))) pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  pen.globalAlpha = 1;
  pen.beginPath();
  for (const [x, y] of cells.filter((cell) => !isSnake(marks[cell])).map((cell) => locate(cell, grid))) {
    pen.moveTo(x - 0.5, y + 0.5);
    pen.lineTo(x + 0.5, y - 0.5);
  }
  stroke(pen, palette().danger, Math.max(0.06, grid.pixel));
  paintOutlines(pen, grid, cells.slice(0, 1), palette().danger);
}

/** @type {(pen: Pen, grid: Grid, cells: number[], colour: string) => void} */
export function paintOutlines(pen, grid, cells, colour) {
  pen.beginPath();
  for (const [x, y] of cells.map((cell) => locate(cell, grid))) pen.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.18);
  stroke(pen, colour, Math.max(0.08, 2 * grid.pixel));
}

/** @type {(pen: Pen, grid: Grid, mirrors: Mirrors) => void} */
export function paintMirrors(pen, { width, height, pixel }, { across, down }) {
  const [x, y, thickness] = [(width - 1) / 2, (height - 1) / 2, 2 * devicePixelRatio * pixel];
  polylines(pen, ...(across ? [[x, -1, x, height]] : []), ...(down ? [[-1, y, width, y]] : []));
  pen.setLineDash([2 * thickness, 4 * thickness]);
  stroke(pen, palette().accent, thickness);
  pen.setLineDash([]);
}
