// The arena's fields: who races, on what board, and how fast.

import ladder from '../../levels/ladder.json';
import { playersFor, racersFor, readBoard, solvers as solversFor, writeLink } from '../base/core.js';
import { create, update } from '../base/dom.js';
import { TWIST_MODES } from '../generated/constants.js';
import { find } from '../site/find.js';
import { TwistBoxes } from '../site/twists.js';
import { lang, say, sayLevel } from './words.js';

const RATES = [5, 20, 60, 200, 1000, 5000];

export const form = find('race', HTMLFormElement);
export const speed = find('speed', HTMLSelectElement);
/** Each value is a lineup's `shape`. */
const board = find('board', HTMLSelectElement);
const mode = find('mode', HTMLSelectElement);
export const seed = find('seed', HTMLInputElement);
const twists = new TwistBoxes(find('twists', HTMLFieldSetElement));
const aside = find('aside', HTMLElement);
const lanes = [...find('track', HTMLElement).querySelectorAll('select')];
let speedChosen = false;

/** Their values are filled in once the wasm has come. */
const levels = ladder.map((level) => ({ ...level, option: new Option(sayLevel(level.name)) }));

board.append(create('optgroup', { label: say('ladder') }, ...levels.map(({ option }) => option)));
board.addEventListener('change', () => {
  // A level brings its own mode and twists, and its name as the seed.
  const level = levels.find(({ option }) => option.selected);
  if (level) [mode.value, twists.value, seed.value] = [level.mode, level.twists.join(), level.name];
});
speed.append(...RATES.map((rate) => new Option(say('rate', rate), `${rate}`)), new Option(say('max'), 'max'));
speed.addEventListener('change', () => (speedChosen = true));
lanes.forEach((lane, index) => (lane.ariaLabel = say('lane', index + 1)));

/**
 * Those that can play the twists. The ones that no other menu lists come after the solvers, and then the reader's bots.
 * @param {import('../generated/runner.d.ts').Lineup} lineup
 * @param {string[]} bots
 */
export function offerSolvers(lineup, bots) {
  const builtIn = solversFor(lineup.twists.join(), lang);
  const others = playersFor(lineup.twists.join()).filter((player) => !builtIn.some(({ name }) => name === player));
  const solvers = [...builtIn, ...others.map((name) => ({ name, summary: '' })), ...bots.map((name) => ({ name, summary: say('ownBot') }))];
  for (const lane of lanes) {
    lane.replaceChildren(...solvers.map(({ name, summary }) => create('option', { title: summary }, name)));
    if (!lane.required) lane.add(new Option(say('nobody'), ''));
  }
}

/**
 * The link that the fields spell. A blank seed asks for a random one.
 * @param {boolean} keepSeed
 */
export function readForm(keepSeed) {
  twists.node.disabled = !TWIST_MODES.includes(mode.value);
  const racers = racersFor(lanes.map(({ value }) => value).filter(Boolean), twists.value);
  return writeLink(board.value, { arena: racers.join(), seed: keepSeed && seed.value.trim(), twists: twists.value, mode: mode.value });
}

/** @param {import('../generated/runner.d.ts').Lineup} lineup */
export function fillForm(lineup) {
  const names = lineup.racers.map(({ name }) => name);
  lanes.forEach((lane, index) => {
    lane.value = names[index] ?? '';
    for (const option of lane.options) option.disabled = !option.selected && names.includes(option.value);
  });
  for (const { link, option } of levels) option.value = readBoard(link, lang).shape ?? '';
  if (![...board.options].some(({ value }) => value === lineup.shape)) {
    const size = lineup.size.replace('x', '×');
    board.prepend(new Option(lineup.isPlain ? size : say('linked', size), lineup.shape));
  }
  [board.value, mode.value, seed.value] = [lineup.shape, lineup.mode, lineup.seed];
  [twists.value, twists.node.disabled] = [lineup.twists.join(), !TWIST_MODES.includes(lineup.mode)];
  if (!speedChosen) speed.value = `${RATES.find((rate) => rate >= lineup.leastRate) ?? 'max'}`;
  update(aside, { textContent: [!lineup.isToFill && say('goal', lineup.goal), lineup.alwaysTies && say('alwaysTie')].filter(Boolean).join(' ') });
}
