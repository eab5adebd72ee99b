// A level's marks, as the tools change them. Whether they can be played is for Rust to say.

import { locate } from '../draw/path.js';

export const [EMPTY, WALL, FOOD, HEAD] = '.#*@';

/** @type {Record<string, number[]>} */
export const ARROWS = { '^': [0, -1], '>': [1, 0], v: [0, 1], '<': [-1, 0] };

/** @param {string} mark */
export const isSnake = (mark) => mark === HEAD || mark in ARROWS;

export class Drawing {
  /** @param {{ drawing: string, mode: string }} design */
  constructor({ drawing, mode }) {
    const rows = drawing.split('\n');
    this.width = rows[0].length;
    this.height = rows.length;
    this.wraps = mode !== 'classic';
    this.marks = [...rows.join('')];
  }

  toString() {
    const { width, height, marks } = this;
    return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join('')).join('\n');
  }

  /** @param {(mark: string) => boolean} wanted */
  cellsWith(wanted) {
    return [...this.marks.keys()].filter((cell) => wanted(this.marks[cell]));
  }

  /**
   * The next cell that way, if there is one.
   * @param {number} cell
   * @param {number[]} step
   */
  neighbour(cell, [dx, dy]) {
    const { width, height } = this;
    const [x, y] = locate(cell, this);
    const [nextX, nextY] = [(x + dx + width) % width, (y + dy + height) % height];
    return this.wraps || (nextX === x + dx && nextY === y + dy) ? nextY * width + nextX : undefined;
  }

  /**
   * The arrow that points from one cell to the other, if they touch.
   * @type {(from: number, to: number) => string | undefined}
   */
  arrow(from, to) {
    return Object.keys(ARROWS).find((arrow) => this.neighbour(from, ARROWS[arrow]) === to);
  }

  /** The first head, and the arrows that lead to it in one line. */
  snake() {
    const cells = [];
    /** @type {number | undefined} */
    let cell = this.marks.indexOf(HEAD);
    while (cell !== undefined && cell >= 0) {
      cells.push(cell);
      cell = this.#behind(cell);
    }
    return cells;
  }

  /** @param {number} cell */
  #behind(cell) {
    for (const [arrow, [dx, dy]] of Object.entries(ARROWS)) {
      const from = this.neighbour(cell, [-dx, -dy]);
      if (from !== undefined && this.marks[from] === arrow) return from;
    }
    return undefined;
  }

  /** @type {(cells: number[], mark: string) => void} */
  fill(cells, mark) {
    for (const cell of cells) this.marks[cell] = mark;
  }

  /** @param {number[]} cells From the head to the tail. The snake ends where two do not touch. */
  laySnake(cells) {
    for (const [place, cell] of cells.entries()) {
      const mark = place === 0 ? HEAD : this.arrow(cell, cells[place - 1]);
      if (!mark) return;
      this.marks[cell] = mark;
    }
  }

  /**
   * Adds or drops cells at the right and the bottom. The snake keeps its first stretch that fits.
   * @type {(width: number, height: number) => void}
   */
  resize(width, height) {
    const snake = this.snake();
    this.fill(snake, EMPTY);
    const places = snake.map((cell) => locate(cell, this)).filter(([x, y]) => x < width && y < height);
    this.marks = Array.from({ length: width * height }, (_, cell) => {
      const [x, y] = locate(cell, { width });
      return x < this.width && y < this.height ? this.marks[y * this.width + x] : EMPTY;
    });
    Object.assign(this, { width, height });
    this.laySnake(places.map(([x, y]) => y * width + x));
  }

  /**
   * The cells of a straight line, each touching the last, without its first.
   * @type {(from: number, to: number) => number[]}
   */
  line(from, to) {
    const [[fromX, fromY], [toX, toY]] = [locate(from, this), locate(to, this)];
    const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
    const cells = [];
    for (let [x, y] = [0, 0]; x < across || y < down;) {
      if ((x + 0.5) * down < (y + 0.5) * across) x++;
      else y++;
      cells.push((fromY + y * Math.sign(toY - fromY)) * this.width + fromX + x * Math.sign(toX - fromX));
    }
    return cells;
  }

  /**
   * The cells of the rectangle with these two corners.
   * @type {(one: number, other: number) => number[]}
   */
  block(one, other) {
    const corners = [locate(one, this), locate(other, this)];
    const isWithin = (/** @type {number} */ value, /** @type {number} */ axis) => (value - corners[0][axis]) * (value - corners[1][axis]) <= 0;
    return [...this.marks.keys()].filter((cell) => locate(cell, this).every(isWithin));
  }

  /**
   * A cell and its mirror images.
   * @type {(cell: number, mirrors: Mirrors) => number[]}
   */
  mirrored(cell, { across, down }) {
    const [x, y] = locate(cell, this);
    const columns = across ? [x, this.width - 1 - x] : [x];
    const rows = down ? [y, this.height - 1 - y] : [y];
    return rows.flatMap((row) => columns.map((column) => row * this.width + column));
  }
}

/** @typedef {{ across: boolean, down: boolean }} Mirrors */
