// The board on screen: a floor and walls painted once, and a canvas above them for all that moves.

import { create, penOf, update } from '../base/dom.js';
import { drawAnnotations } from './annotations.js';
import { Effects } from './effects.js';
import { LOOK } from './look.js';
import { locate, placeOf } from './path.js';
import { drawMoment } from './scene.js';
import { drawSearch } from './search.js';
import { stamp } from './shapes.js';
import { slideOf } from './snake.js';
import { Tags } from './tags.js';
import { drawWalls } from './walls.js';

/** @import { Annotation, Scene, Scenery, Search, ShownMark } from '../generated/types.d.ts' */
/** @import { Pieces, Snake } from './snake.js' */
/** @import { Tag } from './tags.js' */
/** @import { Palette } from './palette.js' */
/** @typedef {{ marks: ShownMark[], search?: Search | null, inspected?: number, costs?: string }} Thoughts `costs` are the inspected cell's. */
/** @typedef {{ clientX: number, clientY: number }} Pointer */

/** Room for the rim on each side, in CSS pixels. */
const RIM = LOOK.rim.room;
/** A board turns on its side if its cells are too small for a finger, in CSS pixels, and would grow this much. */
const [LEAST_CELL, LEAST_GAIN] = [28, 1.25];

/**
 * Clears a canvas and sets its pen to draw in cells.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} cell The size of a cell in device pixels.
 * @param {boolean} [turned] A quarter turn to the left.
 */
export function beginCells(pen, cell, turned) {
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  if (turned) pen.setTransform(0, -cell, cell, 0, cell / 2, pen.canvas.height - cell / 2);
  else pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
  pen.lineCap = pen.lineJoin = 'round';
}

/** @param {Scenery} walls */
const hasAny = (walls) => Object.values(walls).some(({ length }) => length > 0);

export class Board {
  #floor = create('canvas', { className: 'floor' });
  #walls = create('canvas', { className: 'walls' });
  #tip = create('div', { className: 'tip', hidden: true });
  #tags = new Tags();
  #canvas = create('canvas');
  #pen = penOf(this.#canvas);
  #grid = { width: 0, height: 0, pixel: 1, turned: false };
  /** Of a cell, in CSS pixels. */
  #side = 1;
  #cell = 1;
  #rim = RIM;
  /** @type {Annotation[]} */
  annotations = [];
  ghostName = '';
  /** @type {string[]} A text for each seat's head, or none. */
  names = [];
  effects = new Effects();
  /** Its place in the area, with its rim. */
  box = { x: 0, y: 0, width: 0, height: 0 };
  node = create('div', { className: 'board', part: 'board' }, this.#canvas, this.#floor, this.#walls, this.#tip, this.#tags.node);

  get isTurned() {
    return this.#grid.turned;
  }

  /**
   * Takes the largest whole number of device pixels for a cell that fits the room.
   * @param {Scene} scene
   * @param {Scenery} walls
   * @param {{ width: number, height: number, bare: boolean, turnable: boolean }} room In CSS pixels. A bare board fills it, with no rim around it.
   * @param {Palette} palette
   */
  fit({ status, wraps }, walls, room, palette) {
    const [ratio, rim] = [devicePixelRatio, (this.#rim = room.bare ? 0 : RIM)];
    /** @type {(across: number, down: number) => number} */
    const cellFor = (across, down) => Math.min((room.width - 2 * rim) / across, (room.height - 2 * rim) / down);
    const [asItIs, hasWalls] = [cellFor(status.width, status.height), status.twists.includes('walls') || hasAny(walls)];
    const mayTurn = room.turnable && !hasWalls && this.annotations.length === 0;
    const turned = mayTurn && asItIs > 0 && asItIs < LEAST_CELL && cellFor(status.height, status.width) >= LEAST_GAIN * asItIs;
    const [width, height] = turned ? [status.height, status.width] : [status.width, status.height];
    const widest = cellFor(width, height);
    // Rounding down a cell of a few pixels would lose much of the room, so the browser scales those.
    const whole = Math.max(1, Math.floor(widest * ratio));
    const coarse = whole < widest * ratio * 0.75 || whole > widest * ratio;
    const scaled = coarse || (room.bare && whole < widest * ratio);
    this.#cell = whole * (coarse ? 3 : scaled ? 2 : 1);
    const side = (this.#side = scaled ? Math.max(widest, 0) : whole / ratio);
    this.#grid = { width: status.width, height: status.height, pixel: 1 / (side * ratio || 1), turned };
    Object.assign(this.#canvas, { width: width * this.#cell, height: height * this.#cell });
    const centred = (/** @type {number} */ spare) => Math.round((spare / 2) * ratio) / ratio;
    const [left, top] = [centred(room.width - width * side), room.bare ? 0 : centred(room.height - height * side)];
    Object.assign(this.node.style, { width: `${width * side}px`, height: `${height * side}px`, left: `${left}px`, top: `${top}px` });
    this.box = { x: left - rim, y: top - rim, width: width * side + 2 * rim, height: height * side + 2 * rim };
    this.node.classList.toggle('wraps', wraps);

    const floor = penOf(Object.assign(this.#floor, { width, height }));
    floor.fillStyle = palette.checker;
    for (let y = 0; y < height; y++) {
      for (let x = y % 2; x < width; x += 2) floor.fillRect(x, y, 1, 1);
    }
    this.paintWalls(walls, palette);
  }

  /** @type {(walls: Scenery, palette: Palette) => void} */
  paintWalls(walls, palette) {
    // With no wall it needs no memory.
    const { width, height } = hasAny(walls) ? this.#canvas : { width: 0, height: 0 };
    update(this.#walls, { width, height });
    const pen = penOf(this.#walls);
    beginCells(pen, this.#cell);
    drawWalls(pen, this.#grid, palette, walls);
  }

  /**
   * A cell's place in the area.
   * @param {number} cell
   */
  boxOf(cell) {
    const [x, y] = this.#seen(locate(cell, this.#grid));
    return { x: this.box.x + this.#rim + x, y: this.box.y + this.#rim + y, width: this.#side, height: this.#side };
  }

  /** @param {number[]} place In cells. Gives its corner on screen, in CSS pixels from the board's. */
  #seen([x, y]) {
    return (this.isTurned ? [y, this.#grid.width - 1 - x] : [x, y]).map((cells) => cells * this.#side);
  }

  /** @param {{ scale: number, shift: number, lift: number }} room */
  makeRoom({ scale, shift, lift }) {
    update(this.node.style, { transform: scale === 1 && !shift && !lift ? '' : `translate(${shift}px, ${-lift}px) scale(${scale})` });
  }

  /**
   * @param {Scene} scene
   * @param {Pieces} pieces
   * @param {Palette} palette
   * @param {Thoughts} thoughts
   */
  draw(scene, pieces, palette, { marks, search, inspected, costs }) {
    const [pen, grid] = [this.#pen, this.#grid];
    beginCells(pen, this.#cell, grid.turned);
    drawMoment(pen, grid, palette, scene, pieces, marks, this.effects);
    if (search) drawSearch(pen, grid, palette, search);
    drawAnnotations(pen, grid, palette, this.annotations);
    update(this.#tip, { hidden: !costs, textContent: costs ?? '' });
    if (inspected !== undefined) this.#inspect(inspected, palette);
    this.#tags.show([...this.#ghostTag(pieces), ...this.#seatTags(scene, pieces)], { side: this.#side, width: this.box.width - 2 * this.#rim });
  }

  /** @type {(pieces: Pieces) => Tag[]} */
  #ghostTag({ ghost, snakes: [{ trail }], slide }) {
    if (!this.ghostName || !ghost) return [];
    // By the person's own head, it would hide their way and seem to name them.
    if (locate(ghost.trail[0], this.#grid).every((at, axis) => Math.abs(at - locate(trail[0], this.#grid)[axis]) <= 1)) return [];
    return [{ text: this.ghostName, corner: this.#seen(placeOf(this.#grid, ghost.trail, slideOf(ghost, slide))) }];
  }

  /** @type {(scene: Scene, pieces: Pieces) => Tag[]} */
  #seatTags({ versus }, { snakes }) {
    return snakes.filter(({ seat }) => this.names[seat]).map(({ seat, trail }) => (
      { text: this.names[seat], corner: this.#seen(locate(trail[0], this.#grid)), className: `seated person-${versus?.seats[seat].person}` }
    ));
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
   * @param {Parameters<Effects['add']>[0]} kind
   * @param {Snake} snake
   */
  celebrate(kind, snake) {
    this.effects.add(kind, this.#grid, snake, performance.now());
    if (kind === 'crashed') this.node.animate({ translate: ['0 0', '-4px 1px', '3px -2px', '-2px 1px', '0 0'] }, 260);
  }

  /** @param {number} cell That of a new wall. */
  sprout(cell) {
    this.effects.addSprout(cell, this.#grid, performance.now());
  }

  /** @param {Pointer} pointer Gives its column and row, which may lie off the board. */
  #placeAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [((clientX - left) / width) * this.#grid.width, ((clientY - top) / height) * this.#grid.height].map(Math.floor);
  }

  /** @param {Pointer} pointer */
  nearestCell(pointer) {
    const [{ width, height }, [x, y]] = [this.#grid, this.#placeAt(pointer)];
    return Math.max(0, Math.min(y, height - 1)) * width + Math.max(0, Math.min(x, width - 1));
  }

  /** @param {Pointer} pointer Gives the cell under it, if any. */
  cellAt(pointer) {
    const [{ width, height }, [x, y]] = [this.#grid, this.#placeAt(pointer)];
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
  }

  /** Gives back the canvases' memory. */
  release() {
    for (const canvas of [this.#canvas, this.#walls]) canvas.width = canvas.height = 0;
  }
}
