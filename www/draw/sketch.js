// The marks of the thinking view, each in the style that the look gives its layer.

import { LOOK } from './look.js';
import { writeNumbers } from './numbers.js';
import { inSeat } from './palette.js';
import { facing, locate, pointOf, polylines, stepBetween, stroke, trace } from './path.js';
import { inkWith, stamp } from './shapes.js';

/** @import { Painter } from './path.js' */
/** @import { Style } from './look.js' */
/** @import { ShownLayer, ShownMark } from '../generated/types.d.ts' */

/**
 * A route, edged in the board's colour so that it shows over the snake.
 * @type {Painter<[style: NonNullable<Style['route']>, cells: number[]]>}
 */
function drawRoute(pen, grid, palette, { colour, lane, dashes, tip }, cells) {
  const width = Math.max(LOOK.route.width, LOOK.route.leastPoints * pointOf(grid));
  const [last, end] = cells.slice(-2);
  pen.translate(lane, lane);
  for (const [paint, girth] of /** @type {const} */ ([[palette.board, width * LOOK.route.edge], [palette[colour], width]])) {
    // It starts at the rim of the head, to leave the face clear.
    trace(pen, grid, cells, LOOK.route.start);
    pen.setLineDash(dashes);
    stroke(pen, paint, girth);
    pen.setLineDash([]);
    facing(pen, locate(end, grid), stepBetween(last, end, grid), () => {
      polylines(pen, ...tip);
      stroke(pen, paint, girth);
    });
  }
}

/** @type {Painter<[mark: ShownMark]>} */
function drawMark(pen, grid, palette, { layer, cells }) {
  const { opacity = 1, tiles, line, dots, route, numbers, each, first } = LOOK.layers[layer];
  const places = () => cells.map((cell) => locate(cell, grid));
  pen.globalAlpha = opacity;
  if (tiles) {
    const { reach, rounding, ink } = tiles;
    pen.beginPath();
    for (let at = 0; at < cells.length; at += 2) {
      const [[left, top], [right, bottom]] = [locate(cells[at], grid), locate(cells[at + 1], grid)];
      pen.roundRect(left - reach, top - reach, right - left + 2 * reach, bottom - top + 2 * reach, rounding);
    }
    inkWith(pen, grid, palette, ink);
  }
  if (line) {
    trace(pen, grid, line.closed ? [...cells, cells[0]] : cells);
    inkWith(pen, grid, palette, line.ink);
  }
  if (dots) {
    const { side, colour } = dots;
    pen.fillStyle = palette[colour];
    for (const [x, y] of places()) pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
  if (route && cells.length > 1) drawRoute(pen, grid, palette, route, cells);
  if (numbers) writeNumbers(pen, grid, palette, numbers, cells.map((cell, index) => [cell, index + 1]));
  if (each) stamp(pen, grid, palette, each, places());
  if (first) stamp(pen, grid, palette, first, [locate(cells[0], grid)]);
}

/** @type {Painter<[marks: ShownMark[], layers: ShownLayer[]]>} */
export function drawMarks(pen, grid, palette, marks, layers) {
  for (const layer of layers) {
    for (const mark of marks.filter((each) => each.layer === layer)) {
      pen.save();
      drawMark(pen, grid, inSeat(palette, mark.seat), mark);
      pen.restore();
    }
  }
}
