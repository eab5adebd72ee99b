// Steps through a solver's search cell by cell, and tells the costs of a cell.

import { create, iconButton, named, update } from '../shared/dom.js';

/** @import { Mark } from './frame.js' */
/** @import { Say } from './words.js' */

/** A visit is a cell, its cost so far and its estimate of the rest. */
const VISIT_WORDS = 3;

export class Stepper {
  #slider = create('input', { type: 'range', min: '1' });
  #back = iconButton('back', () => this.#go(this.#count - 1));
  // From the whole search, forward begins it again.
  #forward = iconButton('forward', () => this.#go(this.#limit === undefined ? 1 : this.#count + 1));
  #text = create('span');
  node = create('div', { className: 'stepper' }, create('div', { className: 'row' }, this.#back, this.#slider, this.#forward), this.#text);
  /** @type {number[]} */
  #visits = [];
  /**
   * How many visits are shown, while stepping.
   * @type {number | undefined}
   */
  #limit;
  /**
   * The cell under the pointer.
   * @type {number | undefined}
   */
  #pointed;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#slider.oninput = () => this.#go(this.#slider.valueAsNumber);
  }

  get #count() {
    return this.#limit ?? this.#visits.length / VISIT_WORDS;
  }

  /** @param {number} count */
  #go(count) {
    this.#limit = count * VISIT_WORDS < this.#visits.length ? Math.max(1, count) : undefined;
    this.#pointed = undefined;
    this.#changed();
  }

  /** @param {number | undefined} cell */
  point(cell) {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    if (this.#visits.length > 0) this.#changed();
  }

  reset() {
    this.#limit = undefined;
  }

  /**
   * Returns the marks to draw, and the cell being looked at with its costs.
   * @param {Mark[]} marks
   * @param {boolean} paused
   * @param {Say} say
   * @returns {{ marks: Mark[], inspected?: number, costs?: string }}
   */
  show(marks, paused, say) {
    const searches = marks.filter(({ layer }) => layer === 'searched');
    const visits = (this.#visits = paused ? searches.flatMap(({ words }) => [...words]) : []);
    const total = visits.length / VISIT_WORDS;
    if (total === 0) this.reset();
    const shown = visits.slice(0, this.#count * VISIT_WORDS);
    const pointedAt = shown.findIndex((word, index) => index % VISIT_WORDS === 0 && word === this.#pointed);
    const at = pointedAt < 0 && this.#limit ? shown.length - VISIT_WORDS : pointedAt;
    const [inspected, g, h] = at < 0 ? [] : shown.slice(at);
    const costs = at < 0 ? undefined : say('costs', g, h, g + h);

    const disabled = total === 0;
    update(this.#slider, { disabled, max: `${total || 2}`, value: `${this.#count || 2}`, ariaLabel: say('search') });
    update(this.#back, { disabled, ...named(say('searchBack')) });
    update(this.#forward, { disabled, ...named(say('searchForward')) });
    const text = costs ? say('visit', at / VISIT_WORDS + 1, total, costs) : say(paused ? 'costsHint' : 'searchHint');
    update(this.#text, { textContent: text });
    if (!this.#limit) return { marks, inspected, costs };
    // Halfway through a search, its results are not known yet.
    const known = marks.filter(({ layer }) => layer === 'target' || layer === 'tour' || layer === 'tiles');
    return { marks: [...known, { layer: 'searched', words: Uint32Array.from(shown) }], inspected, costs };
  }
}
