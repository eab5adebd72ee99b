// Lines along cells. Drawing is in cell units, with the centre of cell (x, y) at the point (x, y).

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {ArrayLike<number>} Cells */
/**
 * `pixel` is a device pixel, in cells. A board that is `turned` is drawn a quarter turn to the left.
 * @typedef {{ width: number, height: number, pixel: number, turned?: boolean }} Grid
 */
/**
 * @template {unknown[]} What
 * @typedef {(pen: Pen, grid: Grid, palette: import('./palette.js').Palette, ...what: What) => void} Painter
 */

/** @param {Grid} grid Gives a CSS pixel, in its cells. */
export const pointOf = ({ pixel }) => pixel * devicePixelRatio;

/** @type {Record<import('../generated/types.d.ts').Direction, number[]>} */
export const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };

/**
 * @param {number} cell
 * @param {{ width: number }} grid
 * @returns {[number, number]}
 */
export const locate = (cell, { width }) => [cell % width, Math.floor(cell / width)];

/**
 * A jump across the board is one step through the joined edge.
 * @param {number} jump
 */
const unwrap = (jump) => (jump > 1 ? -1 : jump < -1 ? 1 : jump);

/**
 * The step that leads from one cell to its neighbour.
 * @param {number} from
 * @param {number} to
 * @param {Grid} grid
 */
export function stepBetween(from, to, grid) {
  const [[x, y], [nextX, nextY]] = [locate(from, grid), locate(to, grid)];
  return [unwrap(nextX - x), unwrap(nextY - y)];
}

/**
 * Starts a path along `cells`, between two places that may be fractions.
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Cells} cells
 */
export function trace(pen, grid, cells, from = 0, to = cells.length - 1) {
  pen.beginPath();
  addRun(pen, grid, cells, from, to);
}

/**
 * Adds the same to the path. Only corners become points, which keeps a long snake cheap.
 * @type {(pen: Pen, grid: Grid, cells: Cells, from: number, to: number) => void}
 */
export function addRun(pen, { width }, cells, from, to) {
  const first = Math.floor(from);
  let x = cells[first] % width;
  let y = (cells[first] - x) / width;
  let [lastDx, lastDy, short] = [0, 0, 0];
  for (let at = first; at < to; at++) {
    const nextX = cells[at + 1] % width;
    const nextY = (cells[at + 1] - nextX) / width;
    const dx = unwrap(nextX - x);
    const dy = unwrap(nextY - y);
    const start = Math.max(from - at, 0);
    short = Math.max(at + 1 - to, 0);
    if (at === first) pen.moveTo(x + dx * start, y + dy * start);
    else if (dx !== lastDx || dy !== lastDy) pen.lineTo(x, y);
    if (x + dx !== nextX || y + dy !== nextY) {
      pen.lineTo(x + dx * (1 - short), y + dy * (1 - short));
      pen.moveTo(nextX - dx * (1 - start), nextY - dy * (1 - start));
    }
    x = nextX;
    y = nextY;
    lastDx = dx;
    lastDy = dy;
  }
  pen.lineTo(x - lastDx * short, y - lastDy * short);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 */
export function stroke(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function disc(pen, colour, x, y, radius) {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius, 0, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * Adds straight lines to the path, each given as x, y, x, y and so on from `left` and `top`.
 * @param {Pen} pen
 * @param {number[][]} lines
 */
export function addLines(pen, lines, left = 0, top = 0) {
  for (const line of lines) {
    pen.moveTo(left + line[0], top + line[1]);
    for (let at = 2; at < line.length; at += 2) pen.lineTo(left + line[at], top + line[at + 1]);
  }
}

/**
 * Starts a path of such lines.
 * @param {Pen} pen
 * @param {number[][]} lines
 */
export function polylines(pen, ...lines) {
  pen.beginPath();
  addLines(pen, lines);
}

/**
 * Runs `draw` with the origin at `place` and the x axis along `step`.
 * @param {Pen} pen
 * @param {number[]} place
 * @param {number[]} step
 * @param {() => void} draw
 */
export function facing(pen, [x, y], [dx, dy], draw, scale = 1) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.atan2(dy, dx));
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** @type {(grid: Grid, cells: Uint16Array, slide: number) => number[]} Where the segment that is moving from the second cell to the first has come to. */
export function placeOf(grid, [to, from], slide) {
  const step = stepBetween(from, to, grid);
  return locate(to, grid).map((at, axis) => at + step[axis] * (slide - 1));
}
