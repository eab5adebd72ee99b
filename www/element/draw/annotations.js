// A writer's own arrows, circles and labels. They are edged in the board's colour, so that they show over the snake.

import { facing, polylines, stroke } from './path.js';

/** @import { Pen, Grid } from './path.js' */
/** @import { Palette } from './palette.js' */

const LINE = 0.14;
const LABEL_CELLS = 0.52;
const SMALLEST_LABEL_PIXELS = 11;
/** Canvas rounds a font's size, so text is set large and scaled down to cells. */
const FONT = 100;

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {number[]} place
 * @param {string} text
 */
function drawLabel(pen, grid, palette, [x, y], text) {
  pen.font = `600 ${FONT}px system-ui, sans-serif`;
  const length = pen.measureText(text).width / FONT + 0.8;
  const size = Math.min(Math.max(LABEL_CELLS, SMALLEST_LABEL_PIXELS * devicePixelRatio * grid.pixel), grid.width / length);
  /** A label at the edge moves in, so that all of it shows. @type {(at: number, half: number, side: number) => number} */
  const inside = (at, half, side) => Math.max(half - 0.5, Math.min(at, side - 0.5 - half));
  facing(pen, [inside(x, (length * size) / 2, grid.width), inside(y, 0.75 * size, grid.height)], [1, 0], () => {
    pen.beginPath();
    pen.roundRect((-length * FONT) / 2, -0.75 * FONT, length * FONT, 1.5 * FONT, 0.4 * FONT);
    pen.fillStyle = palette.text;
    pen.fill();
    Object.assign(pen, { fillStyle: palette.board, textAlign: 'center', textBaseline: 'middle' });
    pen.fillText(text, 0, 0.04 * FONT);
  }, size / FONT);
}

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {import('../../generated/types.d.ts').Annotation[]} annotations
 */
export function drawAnnotations(pen, grid, palette, annotations) {
  const width = Math.max(LINE, 2 * devicePixelRatio * grid.pixel);
  for (const [colour, girth] of /** @type {const} */ ([[palette.board, 1.8 * width], [palette.text, width]])) {
    for (const annotation of annotations) {
      if (annotation.kind === 'circle') {
        pen.beginPath();
        pen.arc(...annotation.at, 0.62, 0, 2 * Math.PI);
        stroke(pen, colour, girth * 0.8);
      } else if (annotation.kind === 'arrow') {
        const [[fromX, fromY], [x, y]] = annotation.through.slice(-2);
        polylines(pen, annotation.through.flat());
        stroke(pen, colour, girth);
        facing(pen, [x, y], [x - fromX, y - fromY], () => {
          polylines(pen, [-0.3, -0.28, 0.04, 0, -0.3, 0.28]);
          stroke(pen, colour, girth);
        });
      }
    }
  }
  for (const annotation of annotations) {
    if (annotation.kind === 'label') drawLabel(pen, grid, palette, annotation.at, annotation.text);
  }
}
