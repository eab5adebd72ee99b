// The table of who leads a race, and the sentence that says who won.

import words from '../../../target/web/words/race.json';
import { create, update } from '../../base/dom.js';
import { figure, speaker } from '../../base/language.js';

const COLUMNS = /** @type {const} */ (['place', 'solver', 'length', 'moves', 'result']);

export class Standings {
  #headings = COLUMNS.map(() => create('span'));
  #rows = Array.from({ length: 4 }, () => {
    const fields = COLUMNS.map(() => create('span'));
    const cells = fields.map((field, column) => create('td', {}, COLUMNS[column] === 'solver' ? create('i', { className: 'key' }) : '', field));
    return { fields, node: create('tr', {}, ...cells) };
  });

  verdict = create('p', { className: 'verdict', part: 'verdict', role: 'status' });
  node = create(
    'table',
    { part: 'standings' },
    create('thead', {}, create('tr', {}, ...this.#headings.map((heading) => create('th', {}, heading)))),
    create('tbody', {}, ...this.#rows.map(({ node }) => node)),
  );

  /** @type {(status: import('../../generated/types.d.ts').RaceStatus | undefined, lanes: number, language: string) => void} It keeps a row for each lane. */
  show(status, lanes, language) {
    const [say, { racers = [], verdict, isToFill } = {}] = [speaker(words, () => language), status];
    update(this.node, { ariaLabel: say('standings') });
    this.#headings.forEach((heading, column) => update(heading, { textContent: say(COLUMNS[column]) }));
    this.#rows.forEach(({ fields, node }, index) => {
      const racer = racers.at(index);
      update(node, { hidden: index >= lanes, className: racer ? `lane${racer.lane + 1}` : 'vacant' });
      if (!racer) return;
      const { place, name, length, moves, state } = racer;
      const texts = [`${place}`, name, figure(length), figure(moves), say(state === 'won' && !isToFill ? 'reached' : state)];
      fields.forEach((field, column) => update(field, { textContent: texts[column] }));
    });
    update(this.verdict, { textContent: verdict === 'tie' ? say('tie', racers[0].moves) : verdict ? say(verdict, racers[0].name, racers[0].moves) : '' });
  }
}
