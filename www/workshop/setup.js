// The fields that choose the board, for a run, a test and a race alike. They need the wasm.

import { readBoard, suitsVersus, writeLink } from '../base/core.js';
import { create } from '../base/dom.js';
import { TWIST_MODES } from '../generated/constants.js';
import { find, findButton } from '../site/find.js';
import { LEVELS, titleOf } from '../site/levels.js';
import { complain } from '../site/notice.js';
import { TwistBoxes, sayTwists } from '../site/twists.js';
import { list } from '../site/words.js';
import { lastChosen, noteChosen } from './chosen.js';
import { language, say } from './words.js';

const SIDES = [6, 8, 10, 11, 12, 16, 20, 30];
const VERSUS_SHAPE = 'size=11x11';
const FIRST_BOARD = 'size=10x10&seed=1&mode=classic';

const form = find('setup', HTMLFormElement);
const shape = find('shape', HTMLSelectElement);
const mode = find('mode', HTMLSelectElement);
const rival = find('rival', HTMLSelectElement);
const seed = find('seed', HTMLInputElement);
const twists = new TwistBoxes(find('twists', HTMLFieldSetElement));

const shapeOf = (/** @type {string} */ link) => readBoard(link, language()).shape ?? '';

/** The link parameters of the board. The mode comes last, because words typed after a link would run into a seed. */
export const boardLink = () => writeLink(shape.value, { seed: seed.value, rivals: rival.value, twists: twists.value, mode: mode.value });
export const isVersus = () => rival.value !== '';
export const chosenTwists = () => twists.value;

/** @param {string} link */
export function titleOfBoard(link) {
  const board = readBoard(link, language());
  /** @type {(field: HTMLSelectElement, wanted: string | null) => string} */
  const textOf = (field, wanted) => [...field.options].find(({ value }) => value === wanted)?.text ?? say('linkedBoard');
  return list(textOf(shape, board.shape), textOf(mode, board.mode), sayTwists(board.twists ?? []));
}

/** @param {import('../generated/runner.d.ts').BoardChoice} board */
function fill(board) {
  const value = board.shape ?? shape.value;
  shape.replaceChildren(
    ...SIDES.map((side) => new Option(`${side}×${side}`, writeLink('', { size: `${side}x${side}` }))),
    create('optgroup', { label: say('levels') }, ...LEVELS.map((level) => new Option(titleOf(level), shapeOf(level.link)))),
  );
  if (![...shape.options].some((option) => option.value === value)) shape.prepend(new Option(say('linkedBoard'), value));
  [shape.value, mode.value, seed.value] = [value, board.mode ?? mode.value, board.seed ?? seed.value];
  twists.value = board.twists?.join() ?? twists.value;
  rival.value = board.rival ?? rival.value;
  // A link may name a rival that is not on offer.
  if (rival.selectedIndex < 0) rival.value = 'medium';
  suitRival();
}

function suitRival() {
  for (const option of shape.options) option.disabled = isVersus() && !suitsVersus(option.value);
  for (const option of mode.options) option.disabled = isVersus() && !suitsVersus(`mode=${option.value}`);
  if (shape.selectedOptions[0].disabled) shape.value = VERSUS_SHAPE;
  if (mode.selectedOptions[0].disabled) mode.value = 'classic';
  twists.node.disabled = isVersus() || !TWIST_MODES.includes(mode.value);
  findButton('race').disabled = isVersus();
}

/** Gives a bot that is written for versus a rival, unless it has one. */
export function bringRival() {
  rival.value ||= 'easy';
  suitRival();
  noteChosen('workshopBoard', boardLink());
}

/** Changes only the fields that `link` names. A bad one changes none, and is reported. */
export function showBoard(link = '') {
  for (const each of shape.value ? [link] : [FIRST_BOARD, lastChosen('workshopBoard'), link]) {
    try {
      fill(readBoard(each, language()));
    } catch (error) {
      complain(error);
    }
  }
}

/** @param {() => void} changed */
export function setUpBoard(changed) {
  const choose = (typed = '') => {
    if (!shape.value) return;
    seed.value = typed.trim() || `${1 + Math.floor(Math.random() * 999_999)}`;
    noteChosen('workshopBoard', boardLink());
    changed();
  };
  form.onchange = ({ target }) => {
    const level = target === shape && LEVELS.find(({ link }) => shapeOf(link) === shape.value);
    if (level) [mode.value, twists.value] = [level.mode, level.twists.join()];
    suitRival();
    choose(seed.value);
  };
  form.onsubmit = (event) => event.preventDefault();
  findButton('shuffle').onclick = () => choose();
}
