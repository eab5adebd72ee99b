// The fields that choose the board, for a run, a test and a race alike.

import { create } from '../base/dom.js';
import { find, findButton } from '../site/find.js';
import { LEVELS, titleOf } from '../site/levels.js';
import { remember, setting } from '../site/settings.js';
import { say } from './words.js';

const SIDES = [6, 8, 10, 12, 16, 20, 30];
const FIRST_BOARD = 'size=10x10&seed=1&mode=classic';

const form = find('setup', HTMLFormElement);
const shape = find('shape', HTMLSelectElement);
const mode = find('mode', HTMLSelectElement);
const seed = find('seed', HTMLInputElement);

/**
 * All of a board but its mode and seed.
 * @param {URLSearchParams} params
 */
function shapeOf(params) {
  const given = ['size', 'foods', 'level', 'goal'].map((name) => [name, params.get(name) ?? '']);
  return `${new URLSearchParams(given.filter(([name, value]) => value && `${name}=${value}` !== 'foods=1'))}`;
}

const levels = LEVELS.map((level) => ({ level, value: shapeOf(new URLSearchParams(level.link)) }));

/** The link parameters of the board. The mode comes last, because words typed after a link would run into a seed. */
export const boardParams = () => `${shape.value}&${new URLSearchParams({ seed: seed.value, mode: mode.value })}`;

/** @param {URLSearchParams} params */
export function titleOfBoard(params) {
  /** @type {(field: HTMLSelectElement, wanted: string | null) => string} */
  const textOf = (field, wanted) => [...field.options].find(({ value }) => value === wanted)?.text ?? say('linkedBoard');
  return `${textOf(shape, shapeOf(params))} · ${textOf(mode, params.get('mode'))}`;
}

/** @param {URLSearchParams} params Those that name no size or level change only what they name. */
export function showBoard(params = new URLSearchParams(shape.value ? '' : setting('workshopBoard') ?? FIRST_BOARD)) {
  const value = shapeOf(params) || shape.value;
  shape.replaceChildren(
    ...SIDES.map((side) => new Option(`${side}×${side}`, `size=${side}x${side}`)),
    create('optgroup', { label: say('levels') }, ...levels.map((each) => new Option(titleOf(each.level), each.value))),
  );
  if (![...shape.options].some((option) => option.value === value)) shape.prepend(new Option(say('linkedBoard'), value));
  shape.value = value;
  mode.value = params.get('mode') ?? (shapeOf(params) ? '' : mode.value);
  mode.value ||= 'classic';
  seed.value = params.get('seed') ?? seed.value;
}

const drawSeed = () => `${1 + Math.floor(Math.random() * 999_999)}`;

/** @param {() => void} changed */
export function setUpBoard(changed) {
  const choose = () => {
    seed.value = seed.value.trim() || drawSeed();
    remember('workshopBoard', boardParams());
    changed();
  };
  form.onchange = ({ target }) => {
    if (target === shape) mode.value = levels.find(({ value }) => value === shape.value)?.level.mode ?? mode.value;
    choose();
  };
  form.onsubmit = (event) => event.preventDefault();
  findButton('shuffle').onclick = () => {
    seed.value = drawSeed();
    choose();
  };
}
