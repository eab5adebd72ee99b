// The panel of the thinking view: the sentence, the ladder, the legend and the chart.

import { RUNG_COLOURS, drawChart } from './chart.js';
import { create, penOf, update } from '../shared/dom.js';
import { beginCells } from './draw/board.js';
import { drawMarks } from './draw/sketch.js';
import { LAYERS } from './frame.js';

/** @import { Session } from '../shared/core.js' */
/** @import { Frame, Layer, Mark } from './frame.js' */
/** @import { Palette } from './draw/palette.js' */
/** @import { Say } from './words.js' */

/**
 * What each layer's key shows, on a board of three cells. A route runs along all three.
 * @type {Partial<Record<Layer, number[]>>}
 */
const SAMPLES = { target: [1], searched: [0, 0, 0, 1, 0, 0, 2, 0, 0], tiles: [0, 0, 1, 1, 2, 2], ghost: [2, 1, 0] };
const KEY_CELL = 12;

/**
 * @param {Layer} layer
 * @param {Palette} palette
 */
function drawKey(layer, palette) {
  const cell = KEY_CELL * devicePixelRatio;
  const pen = penOf(create('canvas', { width: 3 * cell, height: 1.5 * cell }));
  beginCells(pen, cell);
  pen.translate(0, 0.25);
  const words = Uint32Array.from(SAMPLES[layer] ?? [0, 1, 2]);
  drawMarks(pen, { width: 3, height: 1, pixel: 1 / cell }, palette, [{ layer, words }], [layer]);
  return pen.canvas;
}

export class Thinking {
  #sentence = create('p', { className: 'sentence' });
  #ladder = create('ol', { className: 'ladder' });
  #legend = create('ul', { className: 'legend' });
  #chart = create('canvas', { role: 'img' });
  #caption = create('span', { ariaHidden: 'true' });
  /**
   * Every layer that this solver has drawn, so that the legend does not flicker.
   * @type {Set<Layer>}
   */
  #layers = new Set();
  #drawn = { ladder: '', legend: '', chart: '' };
  #stepper;
  node;

  /** @param {import('./stepper.js').Stepper} stepper */
  constructor(stepper) {
    this.#stepper = stepper;
    const chart = create('div', { className: 'chart' }, this.#chart, this.#caption);
    const parts = [this.#sentence, this.#ladder, this.#legend, stepper.node, chart];
    this.node = create('div', { className: 'panel', role: 'group', tabIndex: 0 }, ...parts);
  }

  /**
   * Returns the sentence.
   * @param {Frame} frame
   * @param {Session} session
   * @param {Say} say
   * @param {{ marks: Mark[], palette: Palette, chinese: boolean, look: string }} state
   */
  show(frame, session, say, { marks, palette, chinese, look }) {
    const { thought, score, rung } = frame;
    const excuse = thought === 'busy' || thought === 'diverged' ? thought : frame.over ? 'finished' : 'yours';
    const sentence = session.sentence(chinese) ?? say(excuse);
    update(this.#sentence, { textContent: sentence });
    update(this.node, { ariaLabel: say('thinking') });

    const ladder = frame.steered ? '' : session.ladder(chinese);
    if (this.#isNew('ladder', ladder)) {
      this.#layers.clear();
      this.#ladder.ariaLabel = say('ladder');
      this.#ladder.replaceChildren(...ladder.split('\n').filter(Boolean).map((name, index) => {
        const item = create('li', {}, name);
        item.style.setProperty('--rung', RUNG_COLOURS[index]);
        return item;
      }));
    }
    [...this.#ladder.children].forEach((item, index) => {
      update(item, { ariaCurrent: `${thought === 'decided' && index === rung}` });
    });

    for (const { layer } of marks) this.#layers.add(layer);
    const layers = LAYERS.filter((layer) => this.#layers.has(layer));
    if (this.#isNew('legend', `${look} ${layers}`)) {
      this.#legend.replaceChildren(...layers.map((layer) => create('li', {}, drawKey(layer, palette), say(layer))));
    }
    update(this.#stepper.node, { hidden: !this.#layers.has('searched') });

    if (this.#isNew('chart', `${look} ${score} ${thought}`)) {
      const mealsToWin = frame.width * frame.height - (frame.length - score);
      const tallest = drawChart(this.#chart, session.meals(0).subarray(0, score), session.mealRungs(), mealsToWin);
      this.#caption.textContent = this.#chart.ariaLabel = say('chart', tallest);
    }
    return sentence;
  }

  /**
   * @param {'ladder' | 'legend' | 'chart'} part
   * @param {string} content
   */
  #isNew(part, content) {
    const isNew = this.#drawn[part] !== content;
    this.#drawn[part] = content;
    return isNew;
  }
}
