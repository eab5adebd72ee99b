// The table of who leads, and the sentences that say what wins and who won.

import { update } from '../base/dom.js';
import { figure } from '../base/language.js';
import { find } from '../site/find.js';
import { say } from './words.js';

/** @import { Race } from './race.js' */

const rows = [...find('standings', HTMLTableSectionElement).rows];
const [verdict, aside] = ['verdict', 'aside'].map((id) => find(id, HTMLElement));

/** @param {Race} race */
const isToFill = ({ lineup }) => lineup.goal === lineup.openCells;

/** @param {Race} race */
function verdictOn(race) {
  const [{ name, status }, second] = race.standings();
  if (status.outcome === 'won') return second.place === 1 ? say('tie', status.moves) : say('winner', name, status.moves);
  return race.over ? say(isToFill(race) ? 'noWinner' : 'nobodyReached') : '';
}

/**
 * @param {Race} race
 * @param {import('coil-snake').Status} status
 */
function resultOf(race, { outcome, phase }) {
  // A fault ends a bot's game with no outcome.
  if (outcome === 'playing' && phase === 'over') return say('failed');
  return say(outcome === 'won' && !isToFill(race) ? 'reached' : outcome);
}

/** @param {Race} race */
function asideOn(race) {
  const { mode, goal, racers } = race.lineup;
  const alwaysTies = mode === 'invincible' && racers.filter(({ isGuest }) => !isGuest).length > 1;
  return [!isToFill(race) && say('goal', goal), alwaysTies && say('alwaysTie')].filter(Boolean).join(' ');
}

/** @param {Race} race */
export function showStandings(race) {
  const standings = race.standings();
  rows.forEach((row, index) => {
    const racer = standings.at(index);
    update(row, { className: racer ? `lane${racer.lane + 1}` : 'vacant' });
    if (!racer) return;
    const { place, name, status } = racer;
    const texts = [`${place}`, name, figure(status.length), figure(status.moves), resultOf(race, status)];
    row.querySelectorAll('span').forEach((field, column) => update(field, { textContent: texts[column] }));
  });
  update(verdict, { textContent: verdictOn(race) });
  update(aside, { textContent: asideOn(race) });
}
