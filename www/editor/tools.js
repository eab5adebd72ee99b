// What each tool makes of a stroke. A stroke is applied whole to the drawing as it was before it,
// so going back along one gives back what it covered.

import { locate } from '../draw/path.js';
import { EMPTY, FOOD, WALL, isSnake } from './drawing.js';

/** @import { Drawing, Mirrors } from './drawing.js' */

/**
 * @typedef {object} Stroke
 * @property {keyof typeof TOOLS} tool
 * @property {number[]} path The cells passed, in order. One alone is a tap.
 * @property {boolean} block Whether it covers the rectangle between its ends.
 * @property {Mirrors} mirrors
 * @property {number[]} usualSnake The snake that is shown while none is drawn.
 *
 * @typedef {(drawing: Drawing, stroke: Stroke) => void} Tool
 */

/** @type {(drawing: Drawing, stroke: Stroke) => number[]} */
function covered(drawing, { path, block, mirrors }) {
  const cells = block ? drawing.block(path[0], path[path.length - 1]) : path;
  return cells.flatMap((cell) => drawing.mirrored(cell, mirrors));
}

/** @type {Tool} */
function wall(drawing, stroke) {
  const { marks } = drawing;
  const cells = covered(drawing, stroke);
  if (stroke.path.length === 1 && marks[stroke.path[0]] === WALL) drawing.fill(cells.filter((cell) => marks[cell] === WALL), EMPTY);
  else drawing.fill(cells.filter((cell) => !isSnake(marks[cell])), WALL);
}

/**
 * A drag carries one food along, and leaves it on the last free cell.
 * @type {Tool}
 */
function food(drawing, { path, mirrors }) {
  const { marks } = drawing;
  if (marks[path[0]] === FOOD) {
    drawing.fill(drawing.mirrored(path[0], mirrors).filter((cell) => marks[cell] === FOOD), EMPTY);
    if (path.length === 1) return;
  }
  const place = path.findLast((cell) => marks[cell] === EMPTY);
  if (place !== undefined) drawing.fill(drawing.mirrored(place, mirrors).filter((cell) => marks[cell] === EMPTY), FOOD);
}

/**
 * The snake stays in one piece: the first stretch from its head that the stroke has missed.
 * @type {Tool}
 */
function erase(drawing, stroke) {
  const whole = drawing.snake();
  const touched = new Set(covered(drawing, { ...stroke, mirrors: { across: false, down: false } }));
  const left = whole.filter((cell) => !touched.has(cell));
  drawing.fill(covered(drawing, stroke).filter((cell) => touched.has(cell) || !isSnake(drawing.marks[cell])), EMPTY);
  if (left.length === whole.length) return;
  drawing.fill(whole, EMPTY);
  const start = whole.indexOf(left[0]);
  const stretch = left.filter((cell, place) => cell === whole[start + place]);
  if (stretch.length > 1) drawing.laySnake(stretch);
}

/**
 * A stroke that starts on the snake or beside its head goes on from there. Any other starts a new one.
 * @type {Tool}
 */
function snake(drawing, { path, usualSnake }) {
  const [first] = path;
  const drawn = drawing.snake();
  const old = drawn.length > 0 ? drawn : usualSnake;
  if (drawing.marks[first] === WALL) return;
  const byTheTail = old.length > 1 && old.at(-1) === first;
  const goesOn = old.includes(first) || (old.length > 0 && drawing.arrow(old[0], first));
  drawing.fill(goesOn ? drawn : drawing.cellsWith(isSnake), EMPTY);
  const kept = byTheTail ? [...old] : goesOn ? old.slice(Math.max(0, old.indexOf(first))).reverse() : [first];
  const cells = follow(drawing, kept, path);
  drawing.laySnake(byTheTail ? cells : cells.reverse());
}

/**
 * Leads the last of `cells` along `path`. Walls and the line itself stop it, and it catches up where it can.
 * @type {(drawing: Drawing, cells: number[], path: number[]) => number[]}
 */
function follow(drawing, cells, path) {
  const taken = new Set(cells);
  const isFree = (/** @type {number} */ cell) => drawing.marks[cell] !== WALL && !taken.has(cell);
  /** @type {(from: number, to: number) => number | undefined} */
  const stepToward = (from, to) => {
    if (drawing.arrow(from, to)) return isFree(to) ? to : undefined;
    const [[x, y], [toX, toY]] = [locate(from, drawing), locate(to, drawing)];
    return [from + Math.sign(toX - x), from + Math.sign(toY - y) * drawing.width].find(isFree);
  };
  for (const target of path) {
    if (target === cells.at(-2)) taken.delete(/** @type {number} */ (cells.pop()));
    for (let next; (next = stepToward(cells[cells.length - 1], target)) !== undefined;) {
      cells.push(next);
      taken.add(next);
    }
  }
  return cells;
}

export const TOOLS = { wall, snake, food, erase };
