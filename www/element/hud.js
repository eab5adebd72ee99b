// The counters: the score and what it competes with above the board, and the rest under it.

import { create, named, penOf, update } from '../base/dom.js';
import { icon, iconButton, showIcon } from '../base/icons.js';
import { figure, stopwatch } from '../base/language.js';
import { beginCells } from '../draw/board.js';
import { drawFood } from '../draw/food.js';
import { Seats } from './seats.js';

/** @import { Command, Scene } from '../generated/types.d.ts' */
/** @import { Palette } from '../draw/palette.js' */
/** @import { Say } from './words.js' */

const LEADING = /** @type {const} */ (['score', 'best', 'time', 'lead']);
const LESSER = /** @type {const} */ (['length', 'fill', 'moves']);
const FRUIT_PIXELS = 96;

/** @param {number} count */
const signed = (count) => `${count > 0 ? '+' : count < 0 ? '−' : '±'}${figure(Math.abs(count))}`;

/** A picture of what the score counts. */
export class Fruit {
  node = create('canvas', { className: 'fruit', width: FRUIT_PIXELS, height: FRUIT_PIXELS });

  /** @param {Palette} palette */
  draw(palette) {
    const pen = penOf(this.node);
    beginCells(pen, FRUIT_PIXELS);
    drawFood(pen, { width: 1, height: 1, pixel: 1 / FRUIT_PIXELS }, palette, 0, 1);
  }
}

export class Hud {
  fruit = new Fruit();
  /** @type {Record<string, Element | undefined>} */
  #pictures = { score: this.fruit.node, best: icon('trophy'), time: icon('clock'), lead: icon('ghost') };
  #counters = [...LEADING, ...LESSER].map((name) => {
    const [picture, label, value] = [this.#pictures[name], create('span'), create('dd', { part: 'value' })];
    const node = create('div', { className: name, part: name }, create('dt', { part: 'label' }, picture ?? '', label), value);
    return { name, label, value, node };
  });

  #toggle;
  #reset;
  buttons;
  #seats;
  /** Between two people on a phone, those above face the far one, and these the near one. */
  #nearSeats;
  node;
  under;
  near;

  /**
   * @param {(command: Command) => void} choose
   * @param {() => void} reset
   */
  constructor(choose, reset) {
    this.#toggle = toggleButton(choose);
    this.#reset = iconButton('again', { className: 'icon reset', part: 'button reset', hidden: true, onclick: reset });
    this.buttons = create('div', { className: 'row buttons' }, this.#reset, this.#toggle);
    this.#seats = new Seats(choose);
    this.#nearSeats = new Seats(choose);
    this.near = create('div', { className: 'hud near', ariaHidden: 'true' }, this.#nearSeats.node);
    const nodes = this.#counters.map(({ node }) => node);
    this.node = create('div', { className: 'hud above', part: 'counters above' }, create('dl', {}, ...nodes.slice(0, LEADING.length)), this.#seats.node, this.buttons);
    this.under = create('div', { className: 'hud under', part: 'counters under' }, create('dl', {}, ...nodes.slice(LEADING.length)));
  }

  /** @type {(say: Say, playing: boolean, offersReset: boolean) => void} */
  showButtons(say, playing, offersReset) {
    showToggle(this.#toggle, playing, say);
    update(this.#reset, { hidden: !offersReset, ...named(say('reset')) });
  }

  /**
   * @param {Scene} scene
   * @param {Say} say
   * @param {{ controls: boolean, best: string | null, ghost: string, palette: Palette }} options
   */
  show(scene, say, { controls, best, ghost, palette }) {
    const { status, isTimed, gap } = scene;
    this.#seats.show(scene, say, palette);
    if (status.versus?.people === 2) this.#nearSeats.show(scene, say, palette);
    const values = {
      score: describeScore(scene),
      length: figure(status.length),
      fill: `${Math.floor(status.fill)}%`,
      moves: figure(status.moves),
      best,
      time: isTimed ? stopwatch(status.seconds ?? 0) : null,
      lead: gap && (gap.unit === 'moves' ? say('inMoves', signed(gap.ahead)) : signed(gap.ahead)),
    };
    for (const { name, label, value, node } of this.#counters) {
      update(node, { hidden: values[name] === null });
      if (node.hidden) continue;
      const called = name === 'lead' && ghost && say('against', ghost);
      update(label, { textContent: called || say(name), className: called ? 'name' : name in this.#pictures ? 'unseen' : '' });
      update(value, { textContent: values[name] ?? '' });
      if (name === 'lead') update(node, { title: describeGap(gap, ghost, say), className: `lead by${Math.sign(gap?.ahead ?? 0)}` });
    }
    this.node.classList.toggle('crowded', isTimed && !!gap);
    // While a person steers, one Tab leaves the element.
    update(this.#toggle, { hidden: controls, tabIndex: status.role === 'steering' ? -1 : 0 });
  }
}

/** @param {Scene} scene */
export const describeScore = ({ status: { score }, goalScore }) => (goalScore === null ? figure(score) : `${figure(score)} / ${figure(goalScore)}`);

/** @type {(gap: Scene['gap'], ghost: string, say: Say) => string} `ghost` is its name, if it has one. */
export function describeGap(gap, ghost, say) {
  if (!gap) return '';
  const name = ghost || say('theGhost');
  return gap.ahead === 0 ? say('level', name) : say(`${gap.unit}${gap.ahead > 0 ? 'Ahead' : 'Behind'}`, Math.abs(gap.ahead), name);
}

/** @param {(command: Command) => void} choose */
export const toggleButton = (choose) => iconButton('play', { part: 'button play', onclick: () => choose('toggle') });

/** @type {(button: HTMLButtonElement, playing: boolean, say: Say) => void} */
export function showToggle(button, playing, say) {
  const action = playing ? 'pause' : 'play';
  showIcon(button, action);
  update(button, named(say(action)));
}
