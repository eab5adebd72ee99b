// The first screen's form: it remembers its fields, and turns them into a game's order.

import { solvers } from 'coil-snake';
import { create, named } from '../shared/dom.js';
import { find } from '../shared/find.js';
import { dropSave, listSaves } from './saves.js';
import { settings } from './settings.js';
import { language, say } from './words.js';

export const form = find('menu', HTMLFormElement);
const players = find('player', HTMLSelectElement);
const ghosts = find('ghost', HTMLSelectElement);
/** A seed or a ghost that stayed, folded away, would make every later game the same. */
const FORGOTTEN = ['seed', 'ghost'];

const fields = () => [...form.querySelectorAll(/** @type {'input'} */ ('[name]'))];

/** The value of each field by name. A box that is not ticked is empty. */
export function readForm() {
  const chosen = fields().filter(({ type, checked }) => type !== 'radio' || checked);
  return Object.fromEntries(chosen.map(({ name, type, checked, value }) => [name, type === 'checkbox' && !checked ? '' : value]));
}

function restore() {
  const stored = settings.read();
  for (const field of fields()) {
    const value = stored[field.name];
    if (value === undefined) continue;
    if (field.type === 'radio') field.checked ||= field.value === value;
    else if (field.type === 'checkbox') field.checked = !!value;
    else if (!(field instanceof HTMLSelectElement) || [...field.options].some((option) => option.value === value)) field.value = value;
  }
}

function showDependants() {
  const { choice, player } = readForm();
  Object.assign(form.dataset, { choice, player });
  find('summary', HTMLElement).textContent = players.selectedOptions[0]?.title ?? '';
}

function remember() {
  const kept = Object.entries(readForm()).filter(([name, value]) => !FORGOTTEN.includes(name) && (value || name !== 'player'));
  settings.change((all) => ({ ...all, ...Object.fromEntries(kept) }));
  showDependants();
}

/** Lists the solvers in the page's language, once the core has loaded. */
export async function listPlayers() {
  const all = await solvers(language());
  const [player, ghost] = [settings.read().player, ghosts.value];
  const strongest = all[all.length - 1].name;
  players.replaceChildren(...all.map(({ name, summary }) => create('option', { title: summary }, name)));
  players.value = all.find(({ name }) => name === player)?.name ?? strongest;
  ghosts.replaceChildren(...[...ghosts.options].slice(0, 2), ...all.map(({ name }) => new Option(name)));
  ghosts.value = ghost;
  showDependants();
  return all;
}

/** @param {number} index */
export function choose(index) {
  const radio = fields().filter(({ name }) => name === 'choice')[index];
  radio.click();
  radio.focus();
}

/** @returns {import('../element/loading.js').Order} */
export function orderFromForm() {
  const { choice, size, foods, seed, pace, ghost, player, effort, bold, mode, speed } = readForm();
  const auto = choice === 'auto';
  const race = !auto && !!ghost && ghost !== 'best';
  const who = auto ? { mode, player: player || 'planner', effort, bold } : { mode: choice, player: race ? ghost : '' };
  const offers = Object.entries({ size, foods, seed, ...who }).filter(([, value]) => value?.trim());
  return { link: `speed=${auto ? speed : pace}`, offers, race };
}

/** @param {(id: string) => void} resume */
export function showSaves(resume) {
  find('saved', HTMLElement).replaceChildren(...listSaves().map(([id, { title, score }]) => {
    const discard = () => {
      dropSave(id);
      showSaves(resume);
    };
    return create(
      'li',
      {},
      create('button', { type: 'button', onclick: () => resume(id) }, say('resume', title, score)),
      create('button', { type: 'button', className: 'icon', onclick: discard, ...named(say('discard')) }, '✕'),
    );
  }));
}

restore();
showDependants();
form.addEventListener('change', remember);
for (const preset of find('presets', HTMLElement).querySelectorAll('button')) {
  preset.onclick = () => {
    find('size', HTMLInputElement).value = preset.value;
    find('foods', HTMLInputElement).value = preset.dataset.foods ?? '1';
    remember();
  };
}
