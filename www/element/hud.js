// The figures above the board.

import { create, iconButton, named, update } from '../shared/dom.js';
import { figure } from '../shared/language.js';

/** @import { Frame } from './frame.js' */
/** @import { Say } from './words.js' */

const FIGURES = /** @type {const} */ (['score', 'length', 'fill', 'moves', 'best', 'lead']);

export class Hud {
  #figures = FIGURES.map((name) => {
    const [label, value] = [create('dt'), create('dd')];
    return { name, label, value, node: create('div', { className: name }, label, value) };
  });

  #toggle;
  node;

  /** @param {import('./stage.js').Stage} stage */
  constructor(stage) {
    this.#toggle = iconButton('play', () => stage.toggle());
    const list = create('dl', {}, ...this.#figures.map(({ node }) => node));
    this.node = create('div', { className: 'hud' }, list, this.#toggle);
  }

  /**
   * @param {Frame} frame
   * @param {Say} say
   * @param {{ running: boolean, controls: boolean, best?: string }} state
   */
  show({ score, length, moves, width, height, lead, steered }, say, { running, controls, best }) {
    const values = {
      score: figure(score),
      length: figure(length),
      fill: `${Math.floor((100 * length) / (width * height))}%`,
      moves: figure(moves),
      best,
      lead: lead === undefined ? undefined : `${lead > 0 ? '+' : lead < 0 ? '−' : '±'}${Math.abs(lead)}`,
    };
    for (const { name, label, value, node } of this.#figures) {
      update(node, { hidden: values[name] === undefined });
      update(label, { textContent: say(name) });
      update(value, { textContent: values[name] ?? '' });
      if (name === 'lead') update(node, { title: describeLead(lead, say), className: `lead by${Math.sign(lead ?? 0)}` });
    }
    showToggle(this.#toggle, running, say);
    // While a person steers, one Tab leaves the element.
    update(this.#toggle, { hidden: controls, tabIndex: steered ? -1 : 0 });
  }
}

/**
 * @param {number | undefined} lead
 * @param {Say} say
 */
export function describeLead(lead, say) {
  if (lead === undefined) return '';
  return say(lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level', Math.abs(lead));
}

/**
 * @param {HTMLButtonElement} button
 * @param {boolean} running
 * @param {Say} say
 */
export function showToggle(button, running, say) {
  const action = running ? 'pause' : 'play';
  update(button, { className: `icon ${action}`, ...named(say(action)) });
}
