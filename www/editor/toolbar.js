// The tools, the mirrors, Undo and Redo, and their keys.

import { characterOf, digitOf } from '../base/keys.js';
import { find, findButton } from '../site/find.js';
import { draft } from './draft.js';

/** @import { Brush, Tool } from '../generated/editor.d.ts' */

/** Sends `change` when another tool or mirror is chosen. */
export const toolbar = find('tools', HTMLFormElement);
const choices = [...toolbar.querySelectorAll('input')];
const [across, down, undo, redo] = ['across', 'down', 'undo', 'redo'].map(findButton);

/** @param {HTMLButtonElement} button */
const isPressed = (button) => button.ariaPressed === 'true';
const announce = () => toolbar.dispatchEvent(new Event('change'));

/** @type {(erases?: boolean) => Brush} */
export function brush(erases) {
  const tool = erases ? 'erase' : /** @type {Tool} */ (choices.find(({ checked }) => checked)?.value);
  return { tool, across: isPressed(across), down: isPressed(down) };
}

/** @param {HTMLButtonElement} button */
function toggle(button) {
  button.ariaPressed = `${!isPressed(button)}`;
  announce();
}

/**
 * Returns whether the key was one of the toolbar's.
 * @param {KeyboardEvent} event
 */
export function pressToolKey(event) {
  const [{ ctrlKey, metaKey, altKey, shiftKey }, letter, choice] = [event, characterOf(event), choices[digitOf(event) - 1]];
  if (altKey) return false;
  if (ctrlKey || metaKey) {
    if (letter !== 'z' && letter !== 'y') return false;
    draft.act(letter === 'y' || shiftKey ? 'redo' : 'undo');
  } else if (choice) {
    choice.checked = true;
    announce();
  } else if (letter === 'm') {
    // The two count in binary, which passes through all four settings.
    if (isPressed(across)) toggle(down);
    toggle(across);
  } else {
    return false;
  }
  return true;
}

for (const button of [across, down]) button.onclick = () => toggle(button);
undo.onclick = () => draft.act('undo');
redo.onclick = () => draft.act('redo');
toolbar.onsubmit = (event) => event.preventDefault();
// A button that is really disabled would drop the focus with the last Undo.
draft.addEventListener('settle', () => {
  undo.ariaDisabled = `${!draft.view.canUndo}`;
  redo.ariaDisabled = `${!draft.view.canRedo}`;
});
