// The board on screen: the level, its faults, the mirrors and the cursor.

import { wake } from '../base/scheduler.js';
import { find } from '../site/find.js';
import { colours, palette } from './colours.js';
import { draft } from './draft.js';
import { begin, paintFaults, paintLevel, paintMirrors, paintOutlines } from './paint.js';
import { problemsShown } from './status.js';
import { mirrors, tool, toolbar } from './toolbar.js';

/** A small cell is painted larger than it is shown, so that it stays sharp under a pinch. */
const LEAST_PIXELS = 12;

export const board = find('board', HTMLElement);
const room = find('room', HTMLElement);
const [level, guides] = board.querySelectorAll('canvas');

/** @type {number | undefined} */
let cursor;
let side = LEAST_PIXELS;
let isLevelStale = true;

function paint() {
  const { drawing, verdict } = draft;
  if (isLevelStale) {
    const { width, height, wraps } = drawing;
    room.style.setProperty('--aspect', `${width / height}`);
    const widest = Math.min(room.clientWidth / width, room.clientHeight / height) * devicePixelRatio;
    const shown = widest < LEAST_PIXELS ? widest : Math.floor(widest);
    side = Math.max(shown, LEAST_PIXELS);
    const size = (/** @type {number} */ cells) => `${(cells * shown) / devicePixelRatio}px`;
    Object.assign(board.style, { width: size(width), height: size(height), borderColor: palette().wall });
    board.classList.toggle('wraps', wraps);
    const [pen, grid] = begin(level, drawing, side);
    paintLevel(pen, grid, drawing, verdict);
    for (const { cells } of problemsShown()) paintFaults(pen, grid, drawing, cells);
    isLevelStale = false;
  }
  const [pen, grid] = begin(guides, drawing, side);
  paintMirrors(pen, grid, mirrors());
  if (cursor !== undefined && cursor < drawing.marks.length) {
    if (tool() !== 'snake') paintOutlines(pen, grid, drawing.mirrored(cursor, mirrors()), palette().accent);
    paintOutlines(pen, grid, [cursor], palette().text);
  }
  return false;
}

function repaint() {
  isLevelStale = true;
  wake(paint);
}

/** @param {number} [cell] None hides it. */
export function showCursor(cell) {
  if (cell !== cursor) wake(paint);
  cursor = cell;
}

/**
 * The cell nearest to a pointer, so that a stroke past the rim runs along it.
 * @param {PointerEvent} event
 */
export function cellAt({ clientX, clientY }) {
  const { width, height } = draft.drawing;
  const box = level.getBoundingClientRect();
  /** @type {(share: number, cells: number) => number} */
  const place = (share, cells) => Math.max(0, Math.min(Math.floor(share * cells), cells - 1));
  return place((clientY - box.top) / box.height, height) * width + place((clientX - box.left) / box.width, width);
}

new ResizeObserver(repaint).observe(room);
for (const source of [draft, colours]) source.addEventListener('change', repaint);
toolbar.addEventListener('change', () => wake(paint));
board.addEventListener('contextrestored', repaint, true);
