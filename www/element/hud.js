// The counters: the score and what it competes with above the board, and the rest under it.

import { create, iconButton, named, update } from '../base/dom.js';
import { figure } from '../base/language.js';

/** @import { Command, Scene } from '../generated/types.d.ts' */
/** @import { Say } from './words.js' */

const LEADING = /** @type {const} */ (['score', 'best', 'lead']);
const LESSER = /** @type {const} */ (['length', 'fill', 'moves']);

/** @param {number} count */
const signed = (count) => `${count > 0 ? '+' : count < 0 ? '−' : '±'}${figure(Math.abs(count))}`;

export class Hud {
  #counters = [...LEADING, ...LESSER].map((name) => {
    const [label, value] = [create('dt', { part: 'label' }), create('dd', { part: 'value' })];
    return { name, label, value, node: create('div', { className: name, part: name }, label, value) };
  });

  #toggle;
  node;
  under;

  /** @param {(command: Command) => void} choose */
  constructor(choose) {
    this.#toggle = iconButton('play', () => choose('toggle'));
    const nodes = this.#counters.map(({ node }) => node);
    this.node = create('div', { className: 'hud above', part: 'counters' }, create('dl', {}, ...nodes.slice(0, LEADING.length)), this.#toggle);
    this.under = create('div', { className: 'hud under', part: 'counters' }, create('dl', {}, ...nodes.slice(LEADING.length)));
  }

  /**
   * @param {Scene} scene
   * @param {Say} say
   * @param {{ controls: boolean, best: string | null }} options
   */
  show({ status, hasGoal, playing, gap }, say, { controls, best }) {
    const { score, length, goal, fill, moves } = status;
    const values = {
      score: figure(score),
      length: hasGoal ? `${length}/${goal}` : figure(length),
      fill: `${Math.floor(fill)}%`,
      moves: figure(moves),
      best,
      lead: gap && (gap.unit === 'moves' ? say('inMoves', signed(gap.ahead)) : signed(gap.ahead)),
    };
    for (const { name, label, value, node } of this.#counters) {
      update(node, { hidden: values[name] === null });
      update(label, { textContent: say(name) });
      update(value, { textContent: values[name] ?? '' });
      if (name === 'lead') update(node, { title: describeGap(gap, say), className: `lead by${Math.sign(gap?.ahead ?? 0)}` });
    }
    showToggle(this.#toggle, playing, say);
    // While a person steers, one Tab leaves the element.
    update(this.#toggle, { hidden: controls, tabIndex: status.role === 'steering' ? -1 : 0 });
  }
}

/**
 * @param {Scene['gap']} gap
 * @param {Say} say
 */
export function describeGap(gap, say) {
  if (!gap) return '';
  return gap.ahead === 0 ? say('level') : say(`${gap.unit}${gap.ahead > 0 ? 'Ahead' : 'Behind'}`, Math.abs(gap.ahead));
}

/**
 * @param {HTMLButtonElement} button
 * @param {boolean} playing
 * @param {Say} say
 */
export function showToggle(button, playing, say) {
  const action = playing ? 'pause' : 'play';
  update(button, { className: `icon ${action}`, ...named(say(action)) });
}
