// Steps through a solver's search cell by cell, and tells the costs of a cell.

import { create, iconButton, named, update } from '../shared/dom.js';
import { marksOf } from './draw/sketch.js';

/** @import { Sketch } from '../generated/types.d.ts' */
/** @import { Mark } from './draw/sketch.js' */

/** What a solver knows before its search is done. */
const KNOWN_AT_FIRST = ['target', 'goal', 'tour', 'tiles'];

export class Stepper {
  #slider = create('input', { type: 'range', min: '1' });
  #back = iconButton('back', () => this.#go((this.#count ?? this.#total + 1) - 1), 'search-back');
  // From the whole search, forward begins it again.
  #forward = iconButton('forward', () => this.#go((this.#count ?? 0) + 1), 'search-forward');
  #text = create('span');
  node = create('div', { className: 'stepper', part: 'search' }, create('div', { className: 'row' }, this.#back, this.#slider, this.#forward), this.#text);
  #total = 0;
  /**
   * How many visits are shown, while stepping.
   * @type {number | undefined}
   */
  #count;
  /**
   * The cell under the pointer.
   * @type {number | undefined}
   */
  #pointed;
  #moves = 0;
  #repaint;

  /** @param {() => void} repaint */
  constructor(repaint) {
    this.#repaint = repaint;
    this.#slider.oninput = () => this.#go(this.#slider.valueAsNumber);
  }

  /** @param {number} count */
  #go(count) {
    this.#count = count <= this.#total ? Math.max(1, count) : undefined;
    this.#pointed = undefined;
    this.#repaint();
  }

  /** @param {number | undefined} cell */
  point(cell) {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    if (this.#total > 0) this.#repaint();
  }

  reset() {
    this.#count = undefined;
  }

  /**
   * Returns the marks to draw, and the cell being looked at with its costs.
   * @param {Sketch} sketch
   * @param {number} moves Those that lead to the position shown.
   * @param {boolean} paused
   * @param {import('./words.js').Say} say
   * @returns {{ marks: Mark[], inspected?: number, costs?: string }}
   */
  show(sketch, moves, paused, say) {
    const total = (this.#total = paused ? sketch.visits.length : 0);
    if (total === 0 || moves !== this.#moves) this.reset();
    this.#moves = moves;
    const count = this.#count ?? total;
    const visits = sketch.visits.slice(0, count);
    const visit = visits.find(({ cell }) => cell === this.#pointed) ?? (this.#count ? visits.at(-1) : undefined);
    const costs = visit && say('costs', visit.g, visit.h, visit.g + visit.h);

    const disabled = total === 0;
    update(this.#slider, { disabled, max: `${total || 2}`, value: `${count || 2}`, ariaLabel: say('search') });
    update(this.#back, { disabled, ...named(say('searchBack')) });
    update(this.#forward, { disabled, ...named(say('searchForward')) });
    const hint = say(!paused ? 'searchHint' : disabled ? 'noSearch' : 'costsHint');
    update(this.#text, { textContent: costs ? `${say('visit', visits.indexOf(visit) + 1, total, costs)}\n${hint}` : hint });
    const partial = count < total && { marks: sketch.marks.filter(({ layer }) => KNOWN_AT_FIRST.includes(layer)), visits };
    return { marks: marksOf(partial || sketch), inspected: visit?.cell, costs };
  }
}
