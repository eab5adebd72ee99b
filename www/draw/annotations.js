// A writer's own arrows, circles and labels. They are edged in the board's colour, so that they show over the snake.

import { LOOK } from './look.js';
import { facing, pointOf, polylines, stroke } from './path.js';

/** @import { Painter } from './path.js' */

const { pointer: POINTER, label: LABEL } = LOOK;
/** Canvas rounds a font's size, so text is set large and scaled down to cells. */
const FONT = 100;

/** @type {Painter<[place: number[], text: string]>} */
function drawLabel(pen, grid, palette, [x, y], text) {
  pen.font = `${LABEL.weight} ${FONT}px ${LOOK.font}`;
  const length = pen.measureText(text).width / FONT + 2 * LABEL.padding;
  const size = Math.min(Math.max(LABEL.size, LABEL.leastPoints * pointOf(grid)), grid.width / length);
  /** A label at the edge moves in, so that all of it shows. @type {(at: number, half: number, side: number) => number} */
  const inside = (at, half, side) => Math.max(half - 0.5, Math.min(at, side - 0.5 - half));
  facing(pen, [inside(x, (length * size) / 2, grid.width), inside(y, (LABEL.height * size) / 2, grid.height)], [1, 0], () => {
    pen.beginPath();
    pen.roundRect((-length * FONT) / 2, (-LABEL.height * FONT) / 2, length * FONT, LABEL.height * FONT, LABEL.rounding * FONT);
    pen.fillStyle = palette.text;
    pen.fill();
    pen.fillStyle = palette.board;
    pen.fillText(text, (LABEL.padding - length / 2) * FONT, LABEL.baseline * FONT);
  }, size / FONT);
}

/** @type {Painter<[annotations: import('../generated/types.d.ts').Annotation[]]>} */
export function drawAnnotations(pen, grid, palette, annotations) {
  const width = Math.max(POINTER.width, POINTER.leastPoints * pointOf(grid));
  for (const [colour, girth] of /** @type {const} */ ([[palette.board, POINTER.edge * width], [palette.text, width]])) {
    for (const annotation of annotations) {
      if (annotation.kind === 'circle') {
        pen.beginPath();
        pen.ellipse(...annotation.at, POINTER.circleRadius, POINTER.circleRadius, 0, 0, 2 * Math.PI);
        stroke(pen, colour, girth * POINTER.circleWeight);
      } else if (annotation.kind === 'arrow') {
        const [[fromX, fromY], [x, y]] = annotation.through.slice(-2);
        polylines(pen, annotation.through.flat());
        stroke(pen, colour, girth);
        facing(pen, [x, y], [x - fromX, y - fromY], () => {
          polylines(pen, ...POINTER.tip);
          stroke(pen, colour, girth);
        });
      }
    }
  }
  for (const annotation of annotations) {
    if (annotation.kind === 'label') drawLabel(pen, grid, palette, annotation.at, annotation.text);
  }
}
