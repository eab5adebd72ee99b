// The fields for a level's name, size and settings.

import { find, findButton } from '../site/find.js';
import { notify } from '../site/notice.js';
import { draft } from './draft.js';
import { Drawing } from './drawing.js';
import { newSeed } from './levels.js';
import { say } from './words.js';

/** @import { Design } from '../generated/editor.d.ts' */

const form = find('settings', HTMLFormElement);
const [width, height] = ['width', 'height'].map((id) => find(id, HTMLInputElement));
/** @type {(HTMLInputElement | HTMLSelectElement)[]} */
const fields = [...form.querySelectorAll(/** @type {'input'} */ ('[name]'))];
/**
 * The design that the fields last showed. A field is left alone until that changes, since it may be being typed in.
 * @type {Design | undefined}
 */
let shown;

function show() {
  const { design, drawing } = draft;
  if (design === shown) return;
  shown = design;
  for (const field of fields) field.value = design[/** @type {keyof Design} */ (field.name)];
  [width.valueAsNumber, height.valueAsNumber] = [drawing.width, drawing.height];
}

function resize() {
  const drawing = new Drawing(draft.design);
  const isAllowed = width.validity.valid && height.validity.valid;
  notify(isAllowed ? undefined : say('badSide', width.min, width.max));
  if (isAllowed) drawing.resize(width.valueAsNumber, height.valueAsNumber);
  draft.change({ drawing: `${drawing}` });
}

form.onchange = ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  shown = undefined;
  // A level always has a seed, so that the table and a link show the same games.
  if (name) draft.change({ [name]: value.trim() || { seed: newSeed(), foods: '1' }[name] || '' });
  else resize();
};
form.onsubmit = (event) => event.preventDefault();
findButton('new-seed').onclick = () => draft.change({ seed: newSeed() });
draft.addEventListener('settle', show);
// Leaving the page does not end the typing in a field.
addEventListener('pagehide', () => {
  if (form.contains(document.activeElement)) document.activeElement?.dispatchEvent(new Event('change', { bubbles: true }));
});
