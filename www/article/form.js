// The arena's fields: who races, on what board, and how fast.

import { create } from '../shared/dom.js';
import { find } from '../shared/find.js';
import { writeLink } from './link.js';
import { say } from './words.js';

/** More moves a second than any machine makes. */
const MAX = 1e9;
const RATES = [5, 20, 60, 200, 1000, 5000, MAX];

export const form = find('race', HTMLFormElement);
export const speed = find('speed', HTMLSelectElement);
const size = find('size', HTMLSelectElement);
const mode = find('mode', HTMLSelectElement);
const seed = find('seed', HTMLInputElement);
const lanes = [...find('lanes', HTMLElement).querySelectorAll('select')];
let speedChosen = false;

speed.append(...RATES.map((rate) => new Option(rate === MAX ? say('max') : say('rate', rate), `${rate}`)));
speed.addEventListener('change', () => (speedChosen = true));
lanes.forEach((lane, index) => (lane.ariaLabel = say('lane', index + 1)));

/** @param {{ name: string, summary: string }[]} solvers */
export function offerSolvers(solvers) {
  for (const lane of lanes) {
    lane.replaceChildren(...solvers.map(({ name, summary }) => create('option', { title: summary }, name)));
    if (!lane.required) lane.add(new Option(say('nobody'), ''));
  }
}

/** The link that the fields spell. A blank seed asks for a random one. */
export function readForm(keepSeed = true) {
  const players = lanes.map(({ value }) => value).filter(Boolean);
  return writeLink({ players, seed: (keepSeed && seed.value.trim()) || undefined, size: size.value, mode: mode.value });
}

/** @param {import('./link.js').Lineup} lineup */
export function fillForm(lineup) {
  const { players, cells } = lineup;
  lanes.forEach((lane, index) => {
    lane.value = players[index] ?? '';
    for (const option of lane.options) option.disabled = !option.selected && players.includes(option.value);
  });
  if (![...size.options].some(({ value }) => value === lineup.size)) size.add(new Option(lineup.size.replace('x', '×'), lineup.size));
  [size.value, mode.value, seed.value] = [lineup.size, lineup.mode, lineup.seed];
  // A game's moves grow with the square of its cells. This keeps a race under a minute.
  if (!speedChosen) speed.value = `${RATES.find((rate) => rate >= cells ** 2 / 210)}`;
}
