// The table of who leads, and the sentence that says who won.

import { update } from '../shared/dom.js';
import { figure } from '../shared/language.js';
import { find } from '../shared/find.js';
import { say } from './words.js';

const rows = [...find('standings', HTMLTableSectionElement).rows];
const verdict = find('verdict', HTMLElement);
const aside = find('aside', HTMLElement);

/** @param {ReturnType<import('./race.js').Race['standings']>} standings */
function verdictOn([first, second]) {
  if (first.outcome !== 'won') return '';
  return second.place === 1 ? say('tie', first.moves) : say('winner', first.name, first.moves);
}

/** @param {import('./race.js').Race} race */
export function showStandings(race) {
  const standings = race.standings();
  rows.forEach((row, index) => {
    const racer = standings.at(index);
    update(row, { className: racer ? `lane${racer.lane + 1}` : 'vacant' });
    if (!racer) return;
    const texts = [`${racer.place}`, racer.name, figure(racer.length), figure(racer.moves), say(racer.outcome)];
    row.querySelectorAll('span').forEach((field, column) => update(field, { textContent: texts[column] }));
  });
  update(verdict, { textContent: verdictOn(standings) || (race.over ? say('noWinner') : '') });
  update(aside, { textContent: race.lineup.mode === 'invincible' ? say('alwaysTie') : '' });
}
