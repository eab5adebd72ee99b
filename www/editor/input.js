// Turns a mouse, a finger and the keys on the board into the draft's actions.

import { find } from '../site/find.js';
import { board, pointAt, showCursor } from './board.js';
import { draft } from './draft.js';
import { brush } from './toolbar.js';
import { say } from './words.js';

/** @type {Record<string, import('../generated/editor.d.ts').Direction>} */
const ARROWS = { ArrowUp: 'U', ArrowRight: 'R', ArrowDown: 'D', ArrowLeft: 'L' };
const RIGHT_BUTTON = 2;

/** @type {number | undefined} The pointer that is drawing. */
let pointer;

function showKeyCursor() {
  const { at, holds, isAtFault } = draft.core.spot();
  find('voice', HTMLElement).textContent = say('place', at[1] + 1, at[0] + 1, isAtFault ? say('atFault', say(holds)) : say(holds));
  showCursor(at);
}

board.onpointerdown = (event) => {
  // A second finger means a pinch, which must leave no mark.
  if (!event.isPrimary) return draft.act('cancel');
  if (event.button !== 0 && event.button !== RIGHT_BUTTON) return undefined;
  // A field takes effect as it loses the focus, which must come before the stroke.
  event.preventDefault();
  pointer = event.pointerId;
  board.focus({ preventScroll: true });
  board.setPointerCapture(pointer);
  return draft.act({ press: { at: pointAt(event), brush: brush(event.button === RIGHT_BUTTON), block: event.shiftKey } });
};

board.onpointermove = (event) => {
  if (event.pointerType !== 'touch') showCursor(pointAt(event));
  if (event.pointerId === pointer) draft.act({ drag: [...event.getCoalescedEvents?.() ?? [], event].map(pointAt) });
};

board.onpointerup = board.onpointercancel = ({ pointerId, type }) => {
  if (pointerId !== pointer) return;
  pointer = undefined;
  draft.act(type === 'pointerup' ? 'lift' : 'cancel');
};

board.onkeydown = (event) => {
  const { key, shiftKey, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || (pointer !== undefined && key !== 'Escape')) return;
  const erases = key === 'Delete' || key === 'Backspace';
  if (key === 'Escape') draft.act('cancel');
  else if (key in ARROWS) draft.act({ step: [ARROWS[key], shiftKey ? brush() : null] });
  else if (key === ' ' || key === 'Enter' || erases) draft.act(repeat ? 'lift' : { tap: brush(erases) });
  else return;
  event.preventDefault();
  showKeyCursor();
};

board.onkeyup = ({ key }) => key === 'Shift' && pointer === undefined && draft.act('lift');
board.onfocus = () => pointer === undefined && board.matches(':focus-visible') && showKeyCursor();
board.onblur = () => {
  draft.act('lift');
  showCursor();
};
board.onpointerleave = () => showCursor();
board.oncontextmenu = (event) => event.preventDefault();
addEventListener('pagehide', () => draft.id && draft.act('lift'));
