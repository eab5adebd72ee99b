// The page's own keys. The element hears those of a game.

import { digitOf } from '../base/keys.js';
import { closeBanner } from '../site/notice.js';
import { pressMainAction } from './ending.js';
import { choose, element, status } from './game.js';
import { chooseMode, form } from './setup.js';

export const TYPED_IN = 'textarea, input:not([type=radio], [type=checkbox])';
/** Safari ends a composition before it sends its Enter, and marks that key only by this code. */
const COMPOSING = 229;

/** @param {KeyboardEvent} event */
function pressInGame(event) {
  const isOnControl = /** @type {Element} */ (event.composedPath()[0]).matches('button, select, input');
  if (event.key === 'Enter' && !isOnControl && !event.repeat && pressMainAction()) event.preventDefault();
  // An arrow must not wipe a result, so it points at the way on.
  if (event.key.startsWith('Arrow') && !isOnControl && (status?.phase === 'over' || status?.role === 'lesson')) element.classList.add('nudged');
}

/** @param {KeyboardEvent} event */
function pressOnMenu(event) {
  const [target, digit] = [/** @type {Element} */ (event.target), digitOf(event)];
  if (digit >= 1 && !target.matches(`select, ${TYPED_IN}`)) chooseMode(digit - 1);
  if (event.key !== 'Enter' || target.matches('button, a, summary')) return;
  event.preventDefault();
  if (!event.repeat) form.requestSubmit();
}

addEventListener('keydown', (event) => {
  const composing = event.isComposing || event.keyCode === COMPOSING;
  if (composing && event.key === 'Enter' && form.contains(/** @type {Node} */ (event.target))) event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || composing) return;
  if (!(/** @type {Element} */ (event.target).matches(TYPED_IN))) document.body.classList.add('typing');
  if (document.querySelector('dialog[open]:not(#setup)')) return;
  if (event.key !== 'Escape') (status ? pressInGame : pressOnMenu)(event);
  else if (!event.repeat && !document.querySelector('dialog[open]') && !closeBanner() && status) choose('menu');
}, true);
addEventListener('keyup', () => element.classList.remove('nudged'));
