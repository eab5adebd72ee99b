// The fields of the sheets, which are remembered by name.

import { remember, setting } from '../site/settings.js';

/** A seed or a ghost that stayed, folded away, would make every later game the same. `size.js` keeps the board. */
const LEFT_OUT = ['seed', 'ghost', 'board'];

/** Hears `change` once a setting has. */
export const settings = new EventTarget();

/** @param {ParentNode} root */
export const fieldsOf = (root) => [...root.querySelectorAll(/** @type {'input'} */ ('.remembered [name]'))];
/** @param {HTMLInputElement} field */
export const valueOf = ({ type, checked, value }) => (type === 'checkbox' ? (checked ? '1' : '') : value);

/** @param {HTMLFormElement} form Gives the value of each field by name. A box that is not ticked is empty. */
export function readFields(form) {
  return Object.fromEntries(fieldsOf(form).filter(({ type, checked }) => type !== 'radio' || checked).map((field) => [field.name, valueOf(field)]));
}

/** @type {(form: HTMLFormElement, name: string) => string | null | undefined} The words on the tile that is chosen. */
export const labelOf = (form, name) => fieldsOf(form).find((field) => field.name === name && field.checked)?.parentElement?.querySelector('span')?.textContent;

/** @type {(name: string, value: string) => void} */
export function set(name, value) {
  remember(name, value);
  settings.dispatchEvent(new Event('change'));
}

export function restoreFields() {
  for (const field of fieldsOf(document)) {
    const value = setting(field.name);
    if (value === undefined || (field === document.activeElement && field.type === 'text')) continue;
    if (field.type === 'radio') field.checked ||= field.value === value;
    else if (field.type === 'checkbox') field.checked = !!value;
    else if (!(field instanceof HTMLSelectElement) || [...field.options].some((option) => option.value === value)) field.value = value;
  }
}

addEventListener('change', ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.matches('.remembered [name]') && !LEFT_OUT.includes(field.name)) set(field.name, valueOf(field));
});
