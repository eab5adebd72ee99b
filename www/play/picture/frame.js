// A board as a picture: the element's painters, with the floor and the rim that its CSS gives it on screen.

import { drawAnnotations } from '../../draw/annotations.js';
import { LOOK } from '../../draw/look.js';
import { drawMoment } from '../../draw/scene.js';
import { inkWith } from '../../draw/shapes.js';
import { drawWalls } from '../../draw/walls.js';

/** @import { Pen } from '../../draw/path.js' */
/** @import { Palette } from '../../draw/palette.js' */

export class Frame {
  #subject;
  #palette;
  #walls;
  #grid;
  #cell;
  /** Between the picture's edge and the board's. */
  #margin;
  width;
  height;

  /**
   * @param {import('./subject.js').Subject} subject
   * @param {Palette} palette
   * @param {number} side The longer one, in pixels.
   */
  constructor(subject, palette, side) {
    const [{ width, height }, rims] = [subject.scene.status, 2 * LOOK.rim.room];
    this.#subject = subject;
    this.#palette = palette;
    this.#walls = subject.walls;
    this.width = Math.floor((side - rims) * Math.min(1, width / height)) + rims;
    const widest = (this.width - rims) / width;
    this.#cell = Math.floor(widest) >= widest * LOOK.leastSharpFill ? Math.floor(widest) : widest;
    this.#margin = Math.floor((this.width - Math.round(this.#cell * width)) / 2);
    this.height = Math.round(this.width + this.#cell * (height - width));
    this.#grid = { width, height, pixel: 1 / this.#cell, ratio: 1 };
  }

  /** @param {HTMLCanvasElement} canvas */
  penFor(canvas) {
    Object.assign(canvas, { width: this.width, height: this.height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
    pen.lineCap = pen.lineJoin = 'round';
    return pen;
  }

  /**
   * Draws the subject's position over all that was there.
   * @param {Pen} pen
   * @param {number} [slide]
   */
  draw(pen, slide) {
    const origin = this.#margin + this.#cell / 2;
    pen.save();
    pen.translate(origin, origin);
    pen.scale(this.#cell, this.#cell);
    this.#drawFloor(pen);
    drawWalls(pen, this.#grid, this.#palette, this.#walls);
    drawMoment(pen, this.#grid, this.#palette, this.#subject.moment(slide));
    drawAnnotations(pen, this.#grid, this.#palette, this.#subject.annotations);
    pen.restore();
    this.#drawRim(pen);
  }

  /** @param {Pen} pen */
  #drawFloor(pen) {
    const { width, height } = this.#grid;
    pen.fillStyle = this.#palette.board;
    pen.fillRect(-1, -1, width + 1, height + 1);
    // The cells where these stripes cross stay empty.
    pen.beginPath();
    for (let x = 0; x < width; x += 2) pen.roundRect(x - 0.5, -0.5, 1, height, 0);
    for (let y = 1; y < height; y += 2) pen.roundRect(-0.5, y - 0.5, width, 1, 0);
    pen.fillStyle = this.#palette.checker;
    pen.fill('evenodd');
  }

  /**
   * The paper around the board hides whatever reaches past its edge.
   * @param {Pen} pen
   */
  #drawRim(pen) {
    const [margin, wide, high] = [this.#margin, this.#cell * this.#grid.width, this.#cell * this.#grid.height];
    const { offset, rounding, ink } = this.#subject.scene.wraps ? LOOK.rim.open : LOOK.rim.closed;
    pen.beginPath();
    pen.roundRect(0, 0, this.width, this.height, 0);
    pen.roundRect(margin, margin, wide, high, 0);
    pen.fillStyle = this.#palette.paper;
    pen.fill('evenodd');
    pen.beginPath();
    pen.roundRect(margin - offset, margin - offset, wide + 2 * offset, high + 2 * offset, rounding);
    inkWith(pen, this.#grid, this.#palette, ink);
  }
}
