// Steps through a solver's search cell by cell, and tells the costs of a cell.

import { create, iconButton, named, update } from '../base/dom.js';
import { marksOf } from '../draw/sketch.js';

/** @import { Sketch } from '../generated/types.d.ts' */
/** @import { Search } from '../draw/search.js' */
/** @import { Mark } from '../draw/sketch.js' */

/** What a solver knows before its search is done. */
const KNOWN_AT_FIRST = ['target', 'goal', 'tour', 'tiles'];
const HINTS = /** @type {const} */ ({ astar: 'costsHint', breadthFirst: 'breadthHint', depthFirst: 'depthHint' });

/**
 * The search as it stood after `count` visits.
 * @param {Sketch} sketch
 * @param {number} count
 * @returns {Search}
 */
function searchAfter({ visits, openings, order }, count) {
  const closed = visits.slice(0, count);
  const frontier = new Map(openings.filter(({ after }) => after <= count).map((opening) => [opening.cell, opening]));
  for (const { cell } of closed) frontier.delete(cell);
  return { closed, frontier: [...frontier.values()], guided: order === 'astar' };
}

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
   * Returns the marks and the search to draw, and the cell being looked at with its costs.
   * @param {Sketch} sketch
   * @param {number} moves Those that lead to the position shown.
   * @param {boolean} paused
   * @param {import('./words.js').Say} say
   * @returns {{ marks: Mark[], search?: Search, inspected?: number, costs?: string }}
   */
  show(sketch, moves, paused, say) {
    const total = (this.#total = paused ? sketch.visits.length : 0);
    if (total === 0 || moves !== this.#moves) this.reset();
    this.#moves = moves;
    const count = this.#count ?? total;
    const search = searchAfter(sketch, count);
    const { closed, frontier, guided } = search;
    const visit = [...closed, ...frontier].find(({ cell }) => cell === this.#pointed) ?? (this.#count ? closed.at(-1) : undefined);
    const costs = visit && (guided ? say('costs', visit.g, visit.h, visit.g + visit.h) : say('blindCosts', visit.g));

    const disabled = total === 0;
    update(this.#slider, { disabled, max: `${total || 2}`, value: `${count || 2}`, ariaLabel: say('search') });
    update(this.#back, { disabled, ...named(say('searchBack')) });
    update(this.#forward, { disabled, ...named(say('searchForward')) });
    const place = visit ? closed.indexOf(visit) + 1 : 0;
    const lines = disabled ? [say(paused ? 'noSearch' : 'searchHint')] : [
      say('opened', count + frontier.length, count, frontier.length),
      costs && (place > 0 ? say('visit', place, total, costs) : say('onFrontier', costs)),
      // In a figure, the writer's own words explain the search.
      !this.node.closest('.figure') && say(HINTS[sketch.order]),
    ];
    update(this.#text, { textContent: lines.filter(Boolean).join('\n') });
    // A figure may hide the stepper, and then nothing would explain the numbers.
    if (disabled || !this.node.offsetParent) return { marks: marksOf(sketch), inspected: visit?.cell, costs };
    const marks = sketch.marks.filter(({ layer }) => count === total || KNOWN_AT_FIRST.includes(layer));
    return { marks: marksOf({ ...sketch, marks, visits: closed }), search, inspected: visit?.cell, costs };
  }
}
