// Draws the small shapes and the inks that the look holds as data.

import { addLines, stroke } from './path.js';

/** @import { Painter } from './path.js' */
/** @import { Shape } from './look.js' */

/**
 * Strokes the path that has been begun.
 * @type {Painter<[ink: import('./look.js').Ink]>}
 */
export function inkWith(pen, grid, palette, { colour, width, leastPixels = 0, dashes }) {
  if (dashes) pen.setLineDash(dashes);
  stroke(pen, palette[colour], Math.max(width, leastPixels * grid.pixel));
  if (dashes) pen.setLineDash([]);
}

/**
 * Paints the path that has been begun.
 * @type {Painter<[shape: Shape]>}
 */
function paint(pen, grid, palette, { fill, inks }) {
  if (fill) {
    pen.fillStyle = palette[fill];
    pen.fill();
  }
  if (inks) for (const ink of inks) inkWith(pen, grid, palette, ink);
}

/**
 * Draws `shapes` at each of `places`.
 * @type {Painter<[shapes: Shape[], places?: number[][]]>}
 */
export function stamp(pen, grid, palette, shapes, places = [[0, 0]]) {
  for (const shape of shapes) {
    const { lines, discs, boxes } = shape;
    if (discs) {
      // A canvas draws an ellipse quickest when it is a whole path.
      for (const [left, top] of places) {
        for (const [x, y, wide, tall, tilt] of discs) {
          pen.beginPath();
          pen.ellipse(left + x, top + y, wide, tall, tilt, 0, 2 * Math.PI);
          paint(pen, grid, palette, shape);
        }
      }
      continue;
    }
    pen.beginPath();
    for (const [left, top] of places) {
      if (lines) addLines(pen, lines, left, top);
      if (boxes) for (const [x, y, width, height, rounding] of boxes) pen.roundRect(left + x, top + y, width, height, rounding);
    }
    paint(pen, grid, palette, shape);
  }
}
