// The first screen's form: it remembers its fields, and turns them into a link.

import { fittingSize, solvers, sprintLink, writeLink } from '../base/core.js';
import { create } from '../base/dom.js';
import { find, findButton } from '../site/find.js';
import { remember, setting } from '../site/settings.js';
import { language, sayName } from '../site/words.js';
import { choose } from './game.js';

export const form = find('menu', HTMLFormElement);
const [players, ghosts] = ['player', 'ghost'].map((id) => find(id, HTMLSelectElement));
/** A seed or a ghost that stayed, folded away, would make every later game the same. */
const FORGOTTEN = ['seed', 'ghost'];
const [CHROME_HEIGHT, PAD_HEIGHT] = [136, 142];

const fields = () => [...form.querySelectorAll(/** @type {'input'} */ ('[name]'))];
/** @param {HTMLInputElement} field */
const valueOf = ({ type, checked, value }) => (type === 'checkbox' ? (checked ? '1' : '') : value);

/** The value of each field by name. A box that is not ticked is empty. */
function readForm() {
  return Object.fromEntries(fields().filter(({ type, checked }) => type !== 'radio' || checked).map((field) => [field.name, valueOf(field)]));
}

/** Shows the stored settings, and the fields that go with them. */
export function restoreForm() {
  for (const field of fields()) {
    const value = setting(field.name);
    if (value === undefined || (field === document.activeElement && field.type === 'text')) continue;
    if (field.type === 'radio') field.checked ||= field.value === value;
    else if (field.type === 'checkbox') field.checked = !!value;
    else if (!(field instanceof HTMLSelectElement) || [...field.options].some((option) => option.value === value)) field.value = value;
  }
  const { choice, snake, floor } = readForm();
  form.dataset.choice = choice;
  Object.assign(document.body.dataset, { snake, floor });
  find('summary', HTMLElement).textContent = players.selectedOptions[0]?.title ?? '';
  for (const group of form.querySelectorAll(/** @type {'div'} */ ('[data-solver]'))) group.hidden = group.dataset.solver !== players.value;
}

/** @param {ReturnType<typeof solvers>[number]['options'][number]} option */
function fieldFor({ name, summary, values, default: usual, isSwitch }) {
  const label = sayName(name, summary);
  if (isSwitch) return [create('label', { className: 'wide' }, create('input', { type: 'checkbox', name }), ` ${label}`)];
  const choices = values.map((value) => new Option(sayName(value), value, false, value === usual));
  return [create('label', { htmlFor: name }, label), create('select', { id: name, name }, ...choices)];
}

/** Lists the solvers and their options, in the page's language. The core must have loaded. */
export function listPlayers() {
  const [all, ghost] = [solvers(language()), ghosts.value];
  for (const list of [players, find('solver', HTMLSelectElement)]) {
    list.replaceChildren(...all.map(({ name, summary }) => create('option', { title: summary }, name)));
  }
  players.selectedIndex = all.length - 1;
  ghosts.replaceChildren(...[...ghosts.options].slice(0, 2), ...all.map(({ name }) => new Option(name)));
  ghosts.value = ghost;
  find('tuning', HTMLElement).replaceChildren(...all.map(({ name, options }) => {
    const group = create('div', {}, ...options.flatMap(fieldFor));
    group.dataset.solver = name;
    return group;
  }));
  restoreForm();
}

/** @param {number} index */
export function chooseMode(index) {
  const radio = fields().filter(({ name }) => name === 'choice')[index];
  radio.click();
  radio.focus();
}

/** The size that suits the room which a game will have, once the element's figures, controls and pad have theirs. */
function sizeForScreen() {
  const { width, bottom } = /** @type {HTMLElement} */ (form.parentElement).getBoundingClientRect();
  const height = bottom - /** @type {HTMLElement} */ (document.querySelector('header')).getBoundingClientRect().bottom;
  if (matchMedia('(max-height: 480px) and (min-width: 520px)').matches) return fittingSize(width - Math.min(0.48 * width, 350) - 24, height - 16);
  return fittingSize(width - 16, height - CHROME_HEIGHT - (setting('pad') ? PAD_HEIGHT : 0));
}

/** @returns {import('../generated/profile.d.ts').Choice} */
function readChoice() {
  const { choice, size, foods, seed, pace, ghost, player, mode, speed } = readForm();
  const tuning = fields().filter((field) => field.closest('#tuning > :not([hidden])')).map((field) => [field.name, valueOf(field)]);
  const rival = ghost && ghost !== 'best' && { player: ghost, race: true };
  const who = choice === 'auto' ? { mode, player, ...Object.fromEntries(tuning), speed } : { size: size.trim() || sizeForScreen(), mode: choice, ...rival, speed: pace };
  const link = writeLink('', { size: size.trim(), foods: foods.trim(), seed: seed.trim(), ...who });
  return choice !== 'auto' && ghost === 'best' ? { bestOn: link } : { link };
}

form.onsubmit = (event) => {
  event.preventDefault();
  choose(readChoice);
};
findButton('sprint').onclick = () => choose(() => ({ link: sprintLink(readForm().pace) }));
form.addEventListener('change', ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.name && !FORGOTTEN.includes(field.name)) remember(field.name, valueOf(field));
  restoreForm();
});
for (const preset of find('presets', HTMLElement).querySelectorAll('button')) {
  preset.onclick = () => {
    for (const [name, value] of [['size', preset.value], ['foods', preset.dataset.foods ?? '1']]) {
      remember(name, (find(name, HTMLInputElement).value = value));
    }
  };
}
