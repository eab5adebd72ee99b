// The arena's fields: who races, on what board, and how fast.

import ladder from '../../levels/ladder.json';
import { create } from '../base/dom.js';
import { PLAYERS } from '../generated/constants.js';
import { find } from '../site/find.js';
import { say, sayLevel } from './words.js';

/** More moves a second than any machine makes. */
const MAX = 1e9;
const RATES = [5, 20, 60, 200, 1000, 5000, MAX];

export const form = find('race', HTMLFormElement);
export const speed = find('speed', HTMLSelectElement);
/** Each value is a lineup's `board`. */
const board = find('board', HTMLSelectElement);
const mode = find('mode', HTMLSelectElement);
const seed = find('seed', HTMLInputElement);
const lanes = [...find('lanes', HTMLElement).querySelectorAll('select')];
let speedChosen = false;

/** A level of the ladder brings its own mode and seed. */
const levels = ladder.map(({ name, link }) => {
  const params = new URLSearchParams(link);
  const own = { mode: params.get('mode') ?? '', seed: params.get('seed') ?? '' };
  for (const other of ['mode', 'seed', 'player']) params.delete(other);
  params.delete('foods', '1');
  return { option: new Option(sayLevel(name), `${params}`), ...own };
});

board.append(create('optgroup', { label: say('ladder') }, ...levels.map(({ option }) => option)));
board.addEventListener('change', () => {
  const level = levels.find(({ option }) => option.selected);
  if (level) [mode.value, seed.value] = [level.mode, level.seed];
});
speed.append(...RATES.map((rate) => new Option(rate === MAX ? say('max') : say('rate', rate), `${rate}`)));
speed.addEventListener('change', () => (speedChosen = true));
lanes.forEach((lane, index) => (lane.ariaLabel = say('lane', index + 1)));

/**
 * The lesson's plain searches, which no other menu lists, come after the solvers, and then the reader's bots.
 * @param {{ name: string, summary: string }[]} builtIn
 * @param {string[]} bots
 */
export function offerSolvers(builtIn, bots) {
  const searches = PLAYERS.filter((player) => player !== 'human' && !builtIn.some(({ name }) => name === player));
  const solvers = [...builtIn, ...searches.map((name) => ({ name, summary: '' })), ...bots.map((name) => ({ name, summary: say('ownBot') }))];
  for (const lane of lanes) {
    lane.replaceChildren(...solvers.map(({ name, summary }) => create('option', { title: summary }, name)));
    if (!lane.required) lane.add(new Option(say('nobody'), ''));
  }
}

/** The link that the fields spell. A blank seed asks for a random one. */
export function readForm(keepSeed = true) {
  const arena = lanes.map(({ value }) => value).filter(Boolean).join();
  const text = keepSeed ? seed.value.trim() : '';
  return `#${new URLSearchParams({ arena, ...(text && { seed: text }) })}&${board.value}&mode=${mode.value}`;
}

/** @param {import('../generated/runner.d.ts').Lineup} lineup */
export function fillForm(lineup) {
  const names = lineup.racers.map(({ name }) => name);
  lanes.forEach((lane, index) => {
    lane.value = names[index] ?? '';
    for (const option of lane.options) option.disabled = !option.selected && names.includes(option.value);
  });
  if (![...board.options].some(({ value }) => value === lineup.board)) {
    const size = lineup.size.replace('x', '×');
    board.prepend(new Option(lineup.board === `size=${lineup.size}` ? size : say('linked', size), lineup.board));
  }
  [board.value, mode.value, seed.value] = [lineup.board, lineup.mode, lineup.seed];
  // A game's moves grow with its meals times its cells. This keeps a race under a minute.
  if (!speedChosen) speed.value = `${RATES.find((rate) => rate >= (lineup.goal * lineup.openCells) / 210)}`;
}
