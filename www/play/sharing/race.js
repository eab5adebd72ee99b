// Share's choice of solvers to race on the game's board.

import { solvers, writeLink } from '../../base/core.js';
import { create } from '../../base/dom.js';
import { language, say } from '../../site/words.js';
import { keptCheckbox } from './kept.js';

const [FEWEST, MOST] = [2, 4];
const WIDTH = 600;
/** What a race takes besides its boards: their names, the buttons, and a row of the standings. */
const [FIXED_HEIGHT, ROW_HEIGHT] = [118, 29];

export class RaceChoice {
  box = keptCheckbox('race', say('embedRace'));
  node;
  #boxes;
  #status;

  /** @param {import('coil-snake').Status} status */
  constructor(status) {
    const names = solvers(status.twists.join(), language()).map(({ name }) => name);
    const first = [...new Set([status.opener, ...names.toReversed()])].filter((name) => names.includes(name)).slice(0, FEWEST);
    this.#status = status;
    this.#boxes = names.map((name) => ({ name, box: keptCheckbox(`racer ${name}`, name, first.includes(name)) }));
    this.node = create('fieldset', { className: 'choices' }, create('legend', {}, say('racers')), ...this.#boxes.map(({ box }) => box.row));
    this.box.row.hidden = !!status.versus;
  }

  get players() {
    return this.#boxes.filter(({ box }) => box.checked).map(({ name }) => name);
  }

  get fault() {
    return this.players.length < FEWEST || this.players.length > MOST ? say('racersCount') : '';
  }

  /** @param {string} seedLink Gives the parameters of its board alone. */
  static boardOf(seedLink) {
    return writeLink(seedLink, { player: false, effort: false, bold: false });
  }

  get size() {
    const [{ width, height }, { length }] = [this.#status, this.players];
    return { width: WIDTH, height: Math.round((WIDTH / length) * Math.min(1.5, height / width)) + FIXED_HEIGHT + ROW_HEIGHT * length, hasParts: true };
  }
}
