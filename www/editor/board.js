// The board on screen: the level, its faults, the mirrors and the cursor.

import { wake } from '../base/scheduler.js';
import { find } from '../site/find.js';
import { colours, palette } from './colours.js';
import { draft } from './draft.js';
import { begin, paintFaults, paintLevel, paintMirrors, paintOutlines } from './paint.js';
import { brush, toolbar } from './toolbar.js';

/** @import { Point } from '../generated/editor.d.ts' */

/** A small cell is painted larger than it is shown, so that it stays sharp under a pinch. */
const LEAST_PIXELS = 12;

export const board = find('board', HTMLElement);
const room = find('room', HTMLElement);
const [level, guides] = board.querySelectorAll('canvas');

/** @type {Point | undefined} */
let cursor;
let side = LEAST_PIXELS;
let isLevelStale = true;

function paint() {
  const { view } = draft;
  if (isLevelStale) {
    const { width, height, wraps } = view.pieces;
    room.style.setProperty('--aspect', `${width / height}`);
    const widest = Math.min(room.clientWidth / width, room.clientHeight / height) * devicePixelRatio;
    const shown = widest < LEAST_PIXELS ? widest : Math.floor(widest);
    side = Math.max(shown, LEAST_PIXELS);
    const size = (/** @type {number} */ cells) => `${(cells * shown) / devicePixelRatio}px`;
    Object.assign(board.style, { width: size(width), height: size(height), borderColor: palette().wall });
    board.classList.toggle('wraps', wraps);
    const [pen, grid] = begin(level, view.pieces, side);
    paintLevel(pen, grid, view.pieces, view);
    paintFaults(pen, grid, view);
    isLevelStale = false;
  }
  const [pen, grid] = begin(guides, view.pieces, side);
  const reached = cursor ? draft.core.reach(cursor, brush()) : [];
  paintMirrors(pen, grid, brush());
  paintOutlines(pen, grid, reached.slice(1), palette().accent);
  paintOutlines(pen, grid, reached.slice(0, 1), palette().text);
  return false;
}

function repaint() {
  isLevelStale = true;
  if (draft.id) wake(paint);
}

/** @param {Point} [point] None hides it. */
export function showCursor(point) {
  if (`${point}` !== `${cursor}`) wake(paint);
  cursor = point;
}

/** @type {(event: PointerEvent) => Point} */
export function pointAt({ clientX, clientY }) {
  const [{ width, height }, box] = [draft.view.pieces, level.getBoundingClientRect()];
  return [Math.floor((width * (clientX - box.left)) / box.width), Math.floor((height * (clientY - box.top)) / box.height)];
}

new ResizeObserver(repaint).observe(room);
for (const source of [draft, colours]) source.addEventListener('change', repaint);
toolbar.addEventListener('change', () => wake(paint));
board.addEventListener('contextrestored', repaint, true);
