// The board on screen: a floor painted once, and a canvas above it for all that moves.

import { create, penOf } from '../../shared/dom.js';
import { Effects } from './effects.js';
import { locate, stroke } from './path.js';
import { AIR, GROUND, drawMarks } from './sketch.js';
import { drawBody, drawFood, drawGhost, drawHead } from './snake.js';

/** @import { Frame, Mark } from '../frame.js' */
/** @import { Palette } from './palette.js' */

/** Room for the wall on each side, in CSS pixels. */
const WALL = 4;

/**
 * Clears a canvas and sets its pen to draw in cells.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} cell The size of a cell in device pixels.
 */
export function beginCells(pen, cell) {
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
  pen.lineCap = pen.lineJoin = 'round';
}

export class Board {
  #floor = create('canvas', { className: 'floor' });
  #canvas = create('canvas');
  #pen = penOf(this.#canvas);
  #grid = { width: 0, height: 0, pixel: 1 };
  #cell = 1;
  effects = new Effects();
  node = create('div', { className: 'board' }, this.#canvas, this.#floor);

  /**
   * Takes the largest whole number of device pixels for a cell that fits the room.
   * @param {Frame} frame
   * @param {{ width: number, height: number }} room In CSS pixels.
   * @param {Palette} palette
   * @returns The size that the board takes, with its walls.
   */
  fit({ width, height, wraps }, room, palette) {
    const ratio = devicePixelRatio;
    const widest = Math.min((room.width - 2 * WALL) / width, (room.height - 2 * WALL) / height);
    // Rounding down a cell of a few pixels would lose much of the room, so the browser scales those.
    const whole = Math.max(1, Math.floor(widest * ratio));
    const scaled = whole < widest * ratio * 0.75 || whole > widest * ratio;
    this.#cell = scaled ? whole * 3 : whole;
    const side = scaled ? Math.max(widest, 0) : whole / ratio;
    this.#grid = { width, height, pixel: 1 / (side * ratio || 1) };
    Object.assign(this.#canvas, { width: width * this.#cell, height: height * this.#cell });
    Object.assign(this.node.style, {
      width: `${width * side}px`,
      height: `${height * side}px`,
      left: `${Math.round(((room.width - width * side) / 2) * ratio) / ratio}px`,
    });
    this.node.classList.toggle('wraps', wraps);

    const floor = penOf(Object.assign(this.#floor, { width, height }));
    floor.fillStyle = palette.checker;
    for (let y = 0; y < height; y++) {
      for (let x = y % 2; x < width; x += 2) floor.fillRect(x, y, 1, 1);
    }
    return { width: width * side + 2 * WALL, height: height * side + 2 * WALL };
  }

  /**
   * @param {Frame} frame
   * @param {Palette} palette
   * @param {{ marks: Mark[], inspected?: number, slide: number, now: number }} scene
   */
  draw(frame, palette, { marks, inspected, slide, now }) {
    const [pen, grid] = [this.#pen, this.#grid];
    beginCells(pen, this.#cell);
    drawMarks(pen, grid, palette, marks, GROUND);
    if (frame.ghost.length > 0) drawGhost(pen, grid, palette, frame.ghost, slide);
    // The food just eaten stays until the head has slid over it.
    const eating = slide < 1 && frame.snake.at(-1) === frame.snake.at(-2);
    if (eating) drawFood(pen, grid, palette, frame.snake[0], 1 - slide / 2);
    drawBody(pen, grid, palette, frame.snake, slide);
    this.effects.growth(frame.foods, now).forEach((growth, index) => {
      drawFood(pen, grid, palette, frame.foods[index], growth);
    });
    drawMarks(pen, grid, palette, marks, AIR);
    this.effects.draw(pen, palette, now);
    drawHead(pen, grid, palette, frame, slide, this.effects.swell(now));
    if (inspected !== undefined) {
      const [x, y] = locate(inspected, grid);
      pen.beginPath();
      pen.rect(x - 0.45, y - 0.45, 0.9, 0.9);
      stroke(pen, palette.text, Math.max(0.08, grid.pixel));
    }
  }

  shake() {
    this.node.animate({ translate: ['0 0', '-4px 1px', '3px -2px', '-2px 1px', '0 0'] }, 260);
  }

  /**
   * The cell under a pointer, if any.
   * @param {MouseEvent} event
   */
  cellAt({ clientX, clientY }) {
    const { width, height } = this.#grid;
    const box = this.#canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * width);
    const y = Math.floor(((clientY - box.top) / box.height) * height);
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
  }

  /** Gives back the canvas's memory. */
  release() {
    this.#canvas.width = this.#canvas.height = 0;
  }
}
