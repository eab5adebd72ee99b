// Steps through a solver's search cell by cell, and tells the costs of a cell.

import { create, named, update } from '../base/dom.js';
import { iconButton } from '../base/icons.js';

/** @import { Command, Explanation, Search } from '../generated/types.d.ts' */

const HINTS = /** @type {const} */ ({ astar: 'costsHint', breadthFirst: 'breadthHint', depthFirst: 'depthHint' });
/** @type {Search} */
const NO_SEARCH = { closed: [], frontier: [], total: 0, order: 'astar', stepped: false };

export class Stepper {
  #total = 0;
  /** @type {number | undefined} The visits last shown or asked for, while stepping. Two clicks may come in one frame. */
  #count;
  #slider = create('input', { type: 'range', min: '1', value: '100', oninput: () => this.#go(this.#slider.valueAsNumber) });
  // From the whole search, back looks at its last cell, and forward begins it again.
  #back = iconButton('stepBack', { part: 'button search-back', onclick: () => this.#go((this.#count ?? this.#total + 1) - 1) });
  #forward = iconButton('stepForward', { part: 'button search-forward', onclick: () => this.#go((this.#count ?? 0) + 1) });
  #text = create('span');
  node = create('div', { className: 'stepper', part: 'search' }, create('div', { className: 'row' }, this.#back, this.#slider, this.#forward), this.#text);
  /** @type {number | undefined} The cell under the pointer. */
  #pointed;
  #choose;
  #repaint;

  /**
   * @param {(command: Command) => void} choose
   * @param {() => void} repaint
   */
  constructor(choose, repaint) {
    this.#choose = choose;
    this.#repaint = repaint;
  }

  /** @param {number} visits */
  #go(visits) {
    [this.#count, this.#pointed] = [Math.max(1, visits), undefined];
    this.#choose({ showVisits: this.#count });
  }

  /** @param {number | undefined} cell */
  point(cell) {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    if (this.#total > 0) this.#repaint();
  }

  /**
   * Returns what the board is to draw.
   * @param {Explanation} explanation
   * @param {boolean} paused
   * @param {import('./words.js').Say} say
   * @returns {import('../draw/board.js').Thoughts}
   */
  show({ marks, search }, paused, say) {
    const { closed, frontier, total, order, stepped } = search ?? NO_SEARCH;
    [this.#total, this.#count] = [total, stepped ? closed.length : undefined];
    const visit = [...closed, ...frontier].find(({ cell }) => cell === this.#pointed) ?? (stepped ? closed.at(-1) : undefined);
    const costs = visit && (order === 'astar' ? say('costs', visit.g, visit.h, visit.g + visit.h) : say('blindCosts', visit.g));

    const disabled = !search;
    update(this.#slider, { disabled, max: `${total || 2}`, value: `${closed.length || 2}`, ariaLabel: say('search') });
    update(this.#back, { disabled, ...named(say('searchBack')) });
    update(this.#forward, { disabled, ...named(say('searchForward')) });
    const place = visit ? closed.indexOf(visit) + 1 : 0;
    const lines = disabled ? [say(paused ? 'noSearch' : 'searchHint')] : [
      say('opened', closed.length + frontier.length, closed.length, frontier.length),
      costs && (place > 0 ? say('visit', place, total, costs) : say('onFrontier', costs)),
      // In a figure, the writer's own words explain the search.
      !this.node.closest('.figure') && say(HINTS[order]),
    ];
    update(this.#text, { textContent: lines.filter(Boolean).join('\n') });
    // A figure may hide the stepper, and then nothing would explain the numbers.
    return { marks, search: search && this.node.offsetParent ? search : null, inspected: visit?.cell, costs };
  }
}
