// Draws the small shapes and the inks that the look holds as data.

import { addLines, stroke } from './path.js';

/** @import { Pen, Grid } from './path.js' */
/** @import { Palette } from './palette.js' */

/**
 * Strokes the path that has been begun.
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {import('./look.js').Ink} ink
 */
export function inkWith(pen, grid, palette, { colour, width, leastPixels = 0, dashes }) {
  if (dashes) pen.setLineDash(dashes);
  stroke(pen, palette[colour], Math.max(width, leastPixels * grid.pixel));
  if (dashes) pen.setLineDash([]);
}

/**
 * Draws `shapes` at each of `places`.
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {import('./look.js').Shape[]} shapes
 */
export function stamp(pen, grid, palette, shapes, places = [[0, 0]]) {
  for (const { lines = [], discs = [], boxes = [], fill, inks = [] } of shapes) {
    pen.beginPath();
    for (const [left, top] of places) {
      addLines(pen, lines, left, top);
      for (const [x, y, wide, tall, tilt] of discs) {
        pen.moveTo(left + x + wide * Math.cos(tilt), top + y + wide * Math.sin(tilt));
        pen.ellipse(left + x, top + y, wide, tall, tilt, 0, 2 * Math.PI);
      }
      for (const [x, y, width, height, rounding] of boxes) pen.roundRect(left + x, top + y, width, height, rounding);
    }
    if (fill) {
      pen.fillStyle = palette[fill];
      pen.fill();
    }
    for (const ink of inks) inkWith(pen, grid, palette, ink);
  }
}
