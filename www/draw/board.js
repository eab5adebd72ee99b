// The board on screen: a floor and walls painted once, and a canvas above them for all that moves.

import { create, penOf, update } from '../base/dom.js';
import { drawAnnotations } from './annotations.js';
import { Effects } from './effects.js';
import { LOOK } from './look.js';
import { locate } from './path.js';
import { drawMoment } from './scene.js';
import { drawSearch } from './search.js';
import { stamp } from './shapes.js';
import { drawWalls } from './walls.js';

/** @import { Annotation, Scene, Search, ShownMark } from '../generated/types.d.ts' */
/** @import { Pieces } from './snake.js' */
/** @import { Palette } from './palette.js' */
/** @typedef {{ marks: ShownMark[], search?: Search | null, inspected?: number, costs?: string }} Thoughts `costs` are the inspected cell's. */

/** Room for the rim on each side, in CSS pixels. */
const RIM = LOOK.rim.room;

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
  #walls = create('canvas', { className: 'walls' });
  #tip = create('div', { className: 'tip', hidden: true });
  #canvas = create('canvas');
  #pen = penOf(this.#canvas);
  #grid = { width: 0, height: 0, pixel: 1 };
  #cell = 1;
  #rim = RIM;
  /** @type {Annotation[]} */
  annotations = [];
  effects = new Effects();
  /** Its place in the area, with its rim. */
  box = { x: 0, y: 0, width: 0, height: 0 };
  node = create('div', { className: 'board', part: 'board' }, this.#canvas, this.#floor, this.#walls, this.#tip);

  /**
   * Takes the largest whole number of device pixels for a cell that fits the room.
   * @param {Scene} scene
   * @param {Uint16Array} walls
   * @param {{ width: number, height: number, bare: boolean }} room In CSS pixels. A bare board fills it, with no rim around it.
   * @param {Palette} palette
   */
  fit({ status: { width, height }, wraps }, walls, room, palette) {
    const [ratio, rim] = [devicePixelRatio, (this.#rim = room.bare ? 0 : RIM)];
    const widest = Math.min((room.width - 2 * rim) / width, (room.height - 2 * rim) / height);
    // Rounding down a cell of a few pixels would lose much of the room, so the browser scales those.
    const whole = Math.max(1, Math.floor(widest * ratio));
    const coarse = whole < widest * ratio * 0.75 || whole > widest * ratio;
    const scaled = coarse || (room.bare && whole < widest * ratio);
    this.#cell = whole * (coarse ? 3 : scaled ? 2 : 1);
    const side = scaled ? Math.max(widest, 0) : whole / ratio;
    this.#grid = { width, height, pixel: 1 / (side * ratio || 1) };
    Object.assign(this.#canvas, { width: width * this.#cell, height: height * this.#cell });
    const left = Math.round(((room.width - width * side) / 2) * ratio) / ratio;
    Object.assign(this.node.style, { width: `${width * side}px`, height: `${height * side}px`, left: `${left}px` });
    this.box = { x: left - rim, y: 0, width: width * side + 2 * rim, height: height * side + 2 * rim };
    this.node.classList.toggle('wraps', wraps);

    const floor = penOf(Object.assign(this.#floor, { width, height }));
    floor.fillStyle = palette.checker;
    for (let y = 0; y < height; y++) {
      for (let x = y % 2; x < width; x += 2) floor.fillRect(x, y, 1, 1);
    }
    const cell = walls.length > 0 ? this.#cell : 0;
    const pen = penOf(Object.assign(this.#walls, { width: width * cell, height: height * cell }));
    beginCells(pen, cell);
    drawWalls(pen, this.#grid, palette, walls);
  }

  /**
   * A cell's place in the area.
   * @param {number} cell
   */
  boxOf(cell) {
    const [[x, y], side] = [locate(cell, this.#grid), (this.box.width - 2 * this.#rim) / this.#grid.width];
    return { x: this.box.x + this.#rim + x * side, y: this.#rim + y * side, width: side, height: side };
  }

  /** @param {{ scale: number, shift: number }} room */
  makeRoom({ scale, shift }) {
    update(this.node.style, { transform: scale === 1 && shift === 0 ? '' : `translateX(${shift}px) scale(${scale})` });
  }

  /**
   * @param {Scene} scene
   * @param {Pieces} pieces
   * @param {Palette} palette
   * @param {Thoughts} thoughts
   */
  draw(scene, pieces, palette, { marks, search, inspected, costs }) {
    const [pen, grid] = [this.#pen, this.#grid];
    beginCells(pen, this.#cell);
    drawMoment(pen, grid, palette, scene, pieces, marks, this.effects);
    if (search) drawSearch(pen, grid, palette, search);
    drawAnnotations(pen, grid, palette, this.annotations);
    update(this.#tip, { hidden: !costs, textContent: costs ?? '' });
    if (inspected !== undefined) this.#inspect(inspected, palette);
  }

  /**
   * Outlines a cell, and puts the tip beside it.
   * @param {number} cell
   * @param {Palette} palette
   */
  #inspect(cell, palette) {
    const [{ width, height }, [x, y]] = [this.#grid, locate(cell, this.#grid)];
    stamp(this.#pen, this.#grid, palette, LOOK.search.inspected, [[x, y]]);
    const under = y < height / 4;
    this.#tip.style.setProperty('--x', `${(x + 0.5) / width}`);
    this.#tip.style.setProperty('--y', `${(under ? y + 1 : y) / height}`);
    this.#tip.classList.toggle('under', under);
  }

  /**
   * Starts the effect for a meal or an ending, if it has one.
   * @param {'meal' | 'nearMiss' | Scene['status']['outcome']} kind
   * @param {Scene} scene
   * @param {Pieces} pieces
   */
  celebrate(kind, scene, { snake }) {
    if (kind !== 'playing' && kind !== 'stalled') this.effects.add(kind, scene, snake[0], performance.now());
    if (kind === 'crashed') this.node.animate({ translate: ['0 0', '-4px 1px', '3px -2px', '-2px 1px', '0 0'] }, 260);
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

  /** Gives back the canvases' memory. */
  release() {
    for (const canvas of [this.#canvas, this.#walls]) canvas.width = canvas.height = 0;
  }
}
