// The panel of the thinking view: the sentence, the search, the tactics, the legend and the chart.

import { create, penOf, update } from '../base/dom.js';
import { beginCells } from '../draw/board.js';
import { drawMarks } from '../draw/sketch.js';
import { TACTIC_COLOURS, drawChart } from './chart.js';
import { Stepper } from './stepper.js';

/** @import { Explanation, Scene, ShownLayer as Layer } from '../generated/types.d.ts' */
/** @import { Palette } from '../draw/palette.js' */

const ROW = [0, 1, 2];
/**
 * The legend in order, with what each key shows on a board of three cells.
 * @type {Record<Layer, number[]>}
 */
const KEYS = {
  target: [1], goal: [1], route: ROW, searched: ROW, reach: ROW, rejected: ROW, trapped: [2, 1, 0],
  unsafe: ROW, tailRoute: ROW, onward: ROW, tour: ROW, spare: [1], tiles: [0, 0, 1, 1, 2, 2], rival: ROW, marked: [1], territory: ROW,
  order: ROW, sealed: ROW, outOfReach: [1],
};
/** @type {Layer[]} They leave the legend with the wall that made them. */
const WALLED_OFF = ['sealed', 'outOfReach'];
const KEY_CELL = 12;

/**
 * @param {Layer} layer
 * @param {Palette} palette
 */
function drawKey(layer, palette) {
  // Its numbers would be too small to read.
  if (layer === 'order') return create('b', { ariaHidden: 'true' }, '1 2 3');
  const cell = KEY_CELL * devicePixelRatio;
  const pen = penOf(create('canvas', { width: 3 * cell, height: 1.5 * cell }));
  beginCells(pen, cell);
  pen.translate(0, 0.25);
  const marks = layer === 'territory' ? ROW.map((at) => ({ layer, cells: [at], seat: at % 2 })) : [{ layer, cells: KEYS[layer], seat: 0 }];
  drawMarks(pen, { width: 3, height: 1, pixel: 1 / cell }, palette, marks, [layer]);
  return pen.canvas;
}

export class Thinking {
  #sentence = create('p', { className: 'sentence', part: 'sentence' });
  #tactics = create('ol', { className: 'tactics', part: 'tactics' });
  #legend = create('ul', { className: 'legend', part: 'legend' });
  #chart = create('canvas', { role: 'img' });
  #caption = create('span', { ariaHidden: 'true' });
  /** @type {Set<Layer>} Every layer that this solver has drawn, so that the legend does not flicker. */
  #layers = new Set();
  /** @type {{ palette?: Palette, tactics?: string, legend?: string, chart?: string }} */
  #drawn = {};
  stepper;
  node;

  /**
   * @param {(command: import('../generated/types.d.ts').Command) => void} choose
   * @param {() => void} repaint
   */
  constructor(choose, repaint) {
    this.stepper = new Stepper(choose, repaint);
    const chart = create('div', { className: 'chart', part: 'chart' }, this.#chart, this.#caption);
    const parts = [this.#sentence, this.stepper.node, this.#tactics, this.#legend, chart];
    this.node = create('div', { className: 'panel', part: 'panel', role: 'group', tabIndex: 0 }, ...parts);
  }

  /**
   * @param {Scene} scene
   * @param {Explanation} explanation
   * @param {import('../base/core.js').Session} session
   * @param {import('./words.js').Say} say
   * @param {Palette} palette A new one means that all must be drawn again.
   */
  show({ status }, { sentence, tactics, tactic, marks }, session, say, palette) {
    if (palette !== this.#drawn.palette) this.#drawn = { palette, tactics: this.#drawn.tactics };
    update(this.#sentence, { textContent: sentence });
    update(this.node, { ariaLabel: say('thinking') });

    if (this.#isNew('tactics', `${status.player} ${tactics}`)) {
      this.#layers.clear();
      this.#tactics.ariaLabel = say('tactics');
      this.#tactics.replaceChildren(...tactics.map((name, index) => {
        const item = create('li', {}, name);
        item.style.setProperty('--tactic', TACTIC_COLOURS[index]);
        return item;
      }));
    }
    [...this.#tactics.children].forEach((item, index) => update(item, { ariaCurrent: `${index === tactic}` }));

    for (const layer of WALLED_OFF) this.#layers.delete(layer);
    for (const { layer } of marks) this.#layers.add(layer);
    const layers = /** @type {Layer[]} */ (Object.keys(KEYS)).filter((layer) => this.#layers.has(layer));
    if (this.#isNew('legend', `${layers}`)) {
      this.#legend.replaceChildren(...layers.map((layer) => create('li', {}, drawKey(layer, palette), say(status.versus && layer === 'rival' ? 'roundRivalKey' : `${layer}Key`))));
    }
    update(this.stepper.node, { hidden: !this.#layers.has('searched') });

    if (!status.versus && this.#isNew('chart', `${status.score} ${tactic === null}`)) {
      const mealsToWin = status.goal - (status.length - status.score);
      const tallest = drawChart(this.#chart, session.meals().subarray(0, status.score), session.mealTactics(), mealsToWin);
      this.#caption.textContent = this.#chart.ariaLabel = say('chart', tallest);
    }
  }

  /**
   * @param {'tactics' | 'legend' | 'chart'} part
   * @param {string} content
   */
  #isNew(part, content) {
    const isNew = this.#drawn[part] !== content;
    this.#drawn[part] = content;
    return isNew;
  }
}
