// Turns a mouse, a finger and the keys into strokes on the board.

import { locate } from '../draw/path.js';
import { find } from '../site/find.js';
import { board, cellAt, showCursor } from './board.js';
import { draft } from './draft.js';
import { ARROWS, EMPTY, FOOD, HEAD, WALL } from './drawing.js';
import { mirrors, tool } from './toolbar.js';
import { say } from './words.js';

/** @type {Record<string, number[]>} */
const KEYS = { ArrowUp: ARROWS['^'], ArrowRight: ARROWS['>'], ArrowDown: ARROWS.v, ArrowLeft: ARROWS['<'] };
/** @type {Record<string, import('./words.js').Key>} */
const NAMES = { [EMPTY]: 'empty', [WALL]: 'wall', [FOOD]: 'food', [HEAD]: 'head' };
const RIGHT_BUTTON = 2;

const voice = find('voice', HTMLElement);
/** Where the keys act, as x and y, which outlast a change of size. */
let place = [0, 0];
/**
 * The pointer that is drawing.
 * @type {number | undefined}
 */
let pointer;

function keyCell() {
  const { width, height } = draft.drawing;
  return Math.min(place[1], height - 1) * width + Math.min(place[0], width - 1);
}

/** @param {number} cell */
function beginStroke(cell, using = tool(), block = false) {
  draft.endStroke();
  draft.preview({ tool: using, path: [cell], block, mirrors: mirrors(), usualSnake: draft.verdict?.usualSnake ?? [] });
}

/** @param {number[]} cells */
function extendStroke(cells) {
  if (draft.stroke && cells.length > 0) draft.preview({ ...draft.stroke, path: [...draft.stroke.path, ...cells] });
}

function showKeyCell() {
  const [cell, { drawing, verdict }] = [keyCell(), draft];
  const [x, y] = locate(cell, drawing);
  const usual = drawing.marks[cell] === EMPTY ? verdict?.usualSnake.indexOf(cell) ?? -1 : -1;
  const name = say(usual < 0 ? NAMES[drawing.marks[cell]] ?? 'snake' : usual === 0 ? 'head' : 'snake');
  const isAtFault = verdict?.problems.some(({ cells }) => cells.includes(cell));
  voice.textContent = say('place', y + 1, x + 1, isAtFault ? say('atFault', name) : name);
  showCursor(cell);
}

board.onpointerdown = (event) => {
  // A second finger means a pinch, which must leave no mark.
  if (!event.isPrimary) return draft.preview(undefined);
  if (event.button !== 0 && event.button !== RIGHT_BUTTON) return undefined;
  // A field takes effect as it loses the focus, which must come before the stroke.
  event.preventDefault();
  pointer = event.pointerId;
  board.focus({ preventScroll: true });
  board.setPointerCapture(pointer);
  return beginStroke(cellAt(event), event.button === RIGHT_BUTTON ? 'erase' : tool(), event.shiftKey);
};

board.onpointermove = (event) => {
  if (event.pointerType !== 'touch') showCursor(cellAt(event));
  if (event.pointerId !== pointer || !draft.stroke) return;
  const { drawing, stroke: { path } } = draft;
  const passed = [path[path.length - 1], ...[...event.getCoalescedEvents?.() ?? [], event].map(cellAt)];
  extendStroke(passed.slice(1).flatMap((cell, index) => drawing.line(passed[index], cell)));
};

board.onpointerup = board.onpointercancel = (event) => {
  if (event.pointerId !== pointer) return;
  [pointer, place] = [undefined, locate(cellAt(event), draft.drawing)];
  if (event.type === 'pointerup') draft.endStroke();
  else draft.preview(undefined);
};

board.onpointerleave = () => showCursor();
board.oncontextmenu = (event) => event.preventDefault();

board.onkeydown = (event) => {
  const { key, shiftKey, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const erasing = key === 'Delete' || key === 'Backspace';
  if (key === 'Escape') {
    draft.preview(undefined);
  } else if (pointer !== undefined) {
    return;
  } else if (key in KEYS) {
    const [cell, next] = [keyCell(), draft.drawing.neighbour(keyCell(), KEYS[key])];
    if (!shiftKey) draft.endStroke();
    if (next !== undefined) {
      if (shiftKey && !draft.stroke) beginStroke(cell);
      extendStroke([next]);
      place = locate(next, draft.drawing);
    }
  } else if (key === ' ' || key === 'Enter' || erasing) {
    if (!repeat) beginStroke(keyCell(), erasing ? 'erase' : tool());
    draft.endStroke();
  } else {
    return;
  }
  event.preventDefault();
  showKeyCell();
};

board.onkeyup = ({ key }) => key === 'Shift' && pointer === undefined && draft.endStroke();
board.onfocus = () => pointer === undefined && board.matches(':focus-visible') && showKeyCell();
board.onblur = () => {
  draft.endStroke();
  showCursor();
};
addEventListener('pagehide', () => draft.endStroke());
