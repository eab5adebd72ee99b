// Turns a mouse, a finger and the keys on the board into the draft's actions.

import { ARROWS } from '../base/keys.js';
import { find } from '../site/find.js';
import { board, pointAt, showCursor } from './board.js';
import { draft } from './draft.js';
import { brush } from './toolbar.js';
import { say } from './words.js';

/** The main button draws, and the right one erases. `buttons` has a bit for each. */
const [MAIN, RIGHT] = [1, 2];

/** @type {{ id: number, type: string, button: number } | undefined} The pointer that is drawing, and the button that it began with. */
let pointer;

/** @param {'lift' | 'cancel'} action */
function endStroke(action) {
  pointer = undefined;
  draft.act(action);
}

function showKeyCursor() {
  const { at, holds, isAtFault } = draft.core.spot();
  find('voice', HTMLElement).textContent = say('place', at[1] + 1, at[0] + 1, isAtFault ? say('atFault', say(holds)) : say(holds));
  showCursor(at);
}

board.onpointerdown = (event) => {
  const { pointerId, pointerType, isPrimary, buttons, ctrlKey, shiftKey } = event;
  // A second finger means a pinch, which must leave no mark.
  if (pointer?.type === 'touch' && pointerType === 'touch') endStroke('cancel');
  // On a Mac, Ctrl makes a click ask for a menu.
  if (pointer || !isPrimary || ctrlKey || (buttons !== MAIN && buttons !== RIGHT)) return;
  // A field takes effect as it loses the focus, which must come before the stroke.
  event.preventDefault();
  pointer = { id: pointerId, type: pointerType, button: buttons };
  board.focus({ preventScroll: true });
  board.setPointerCapture(pointerId);
  draft.act({ press: { at: pointAt(event), brush: brush(buttons === RIGHT), block: shiftKey } });
};

board.onpointermove = (event) => {
  if (event.pointerType !== 'touch') showCursor(pointAt(event));
  if (event.pointerId !== pointer?.id) return;
  // While another button is down, letting go of this one comes as a move.
  if (event.buttons & pointer.button) draft.act({ drag: [...event.getCoalescedEvents?.() ?? [], event].map(pointAt) });
  else endStroke('lift');
};

board.onpointerup = ({ pointerId }) => pointerId === pointer?.id && endStroke('lift');
board.onpointercancel = ({ pointerId }) => pointerId === pointer?.id && endStroke('cancel');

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
