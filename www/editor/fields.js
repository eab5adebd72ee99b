// The fields for a level's name, size and settings.

import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { TwistBoxes } from '../site/twists.js';
import { draft } from './draft.js';
import { say } from './words.js';

/** @import { Design, Field } from '../generated/editor.d.ts' */
/** @typedef {HTMLInputElement & { name: Field }} Input */

const form = find('settings', HTMLFormElement);
const [width, height] = ['width', 'height'].map((id) => find(id, HTMLInputElement));
const twists = new TwistBoxes(find('twists', HTMLFieldSetElement));
/** @type {Design | undefined} A field is left alone until the design changes, since it may be being typed in. */
let shown;

/** @type {Map<EventTarget | null, string>} What each field was last given. */
const given = new Map();

/** @type {(field: EventTarget | null) => boolean} Whether it is one of these, with no typing of its own to undo. */
export const isAtRest = (field) => given.has(field) && given.get(field) === /** @type {Input} */ (field).value;

function show() {
  shown = draft.design;
  for (const field of /** @type {NodeListOf<Input>} */ (form.querySelectorAll('[name]'))) field.value = shown[field.name] ?? '';
  twists.value = shown.twists ?? '';
  [width.valueAsNumber, height.valueAsNumber] = [draft.view.pieces.width, draft.view.pieces.height];
  for (const field of form.querySelectorAll('input')) given.set(field, field.value);
}

function resize() {
  const isAllowed = width.validity.valid && height.validity.valid;
  notify(isAllowed ? undefined : say('badSide', width.min, width.max));
  if (isAllowed) draft.act({ resize: [width.valueAsNumber, height.valueAsNumber] });
}

form.onchange = ({ target }) => {
  const { name, value } = /** @type {Input} */ (target);
  if (name) draft.act({ set: [name, value] });
  else if (twists.node.contains(/** @type {Node} */ (target))) draft.act({ set: ['twists', twists.value] });
  else resize();
  show();
};
form.onsubmit = (event) => event.preventDefault();
findButton('new-seed').onclick = () => draft.act({ set: ['seed', ''] });
draft.addEventListener('settle', () => draft.design === shown || show());
// Leaving the page does not end the typing in a field.
addEventListener('pagehide', () => form.contains(document.activeElement) && document.activeElement?.dispatchEvent(new Event('change', { bubbles: true })));
