// The table of who leads, and the sentence that says who won.

import { update } from '../base/dom.js';
import { figure } from '../base/language.js';
import { find } from '../site/find.js';
import { say } from './words.js';

const rows = [...find('standings', HTMLTableSectionElement).rows];
const sentence = find('verdict', HTMLElement);

/** @param {import('../generated/runner.d.ts').RaceView} view */
export function showStandings({ racers, verdict, isToFill }) {
  rows.forEach((row, index) => {
    const racer = racers.at(index);
    update(row, { className: racer ? `lane${racer.lane + 1}` : 'vacant' });
    if (!racer) return;
    const { state, length, moves } = racer.standing;
    const texts = [`${racer.place}`, racer.name, figure(length), figure(moves), say(state === 'won' && !isToFill ? 'reached' : state)];
    row.querySelectorAll('span').forEach((field, column) => update(field, { textContent: texts[column] }));
  });
  const [{ name, standing: { moves } }] = racers;
  update(sentence, { textContent: verdict === 'tie' ? say('tie', moves) : verdict ? say(verdict, name, moves) : '' });
}
