// The bar under the board: the timeline, play and step, speed, and who plays.

import { create, iconButton, named, sharpPenOf, update } from '../shared/dom.js';
import { showToggle } from './hud.js';

/** @import { Session } from '../shared/core.js' */
/** @import { Frame } from './frame.js' */
/** @import { Say } from './words.js' */

const SPEEDS = ['1', '2', '5', '10', '20', '60', '200', '1000', 'max'];
/** The frame gives `max` as a rate above any that can be asked for. */
const TOP_RATE = 1e6;

export class Controls {
  #meals = create('canvas');
  #timeline = create('input', { type: 'range', min: '0' });
  #track = create('div', { className: 'timeline' }, this.#meals, this.#timeline);
  #status = create('span', { className: 'status' });
  #speed = create('select', {}, create('option', { hidden: true }), ...SPEEDS.map((value) => create('option', { value })));
  #swap = create('button', { className: 'swap' });
  #toggle;
  #back;
  #forward;
  #thinking;
  #drawnMeals = '';
  node;

  /**
   * @param {import('./stage.js').Stage} stage
   * @param {{ toggleOverlay(): void, focus(): void }} view
   */
  constructor(stage, view) {
    this.#toggle = iconButton('play', () => stage.toggle());
    this.#back = iconButton('back', () => stage.step(-1));
    this.#forward = iconButton('forward', () => stage.step(1));
    this.#thinking = iconButton('bulb', () => view.toggleOverlay());
    this.#swap.onclick = () => (stage.frame?.steered ? stage.handOver() : stage.takeOver());
    // After a pointer's choice the keys go back to the game. A keyboard may not be done with the list.
    let byKey = false;
    for (const type of ['keydown', 'pointerdown']) this.#speed.addEventListener(type, () => (byKey = type === 'keydown'));
    this.#speed.onchange = () => {
      stage.chooseSpeed(this.#speed.value);
      if (!byKey) view.focus();
    };
    this.#timeline.oninput = () => {
      const moves = this.#timeline.valueAsNumber;
      stage.pause();
      stage.seek(moves);
    };
    this.node = create(
      'div',
      { className: 'controls' },
      create('div', { className: 'row' }, this.#track, this.#status),
      create('div', { className: 'row' }, this.#back, this.#toggle, this.#forward, this.#speed, this.#thinking, this.#swap),
    );
  }

  /**
   * @param {Frame} frame
   * @param {Session} session
   * @param {Say} say
   * @param {{ running: boolean, overlay: boolean, roomy: boolean, look: string, colour: string }} state
   */
  show(frame, session, say, { running, overlay, roomy, look, colour }) {
    const { steered, handedOver, guaranteed, moves, total, rate } = frame;
    const personal = steered || frame.lesson;
    for (const node of [this.#track, this.#status, this.#back, this.#forward, this.#speed]) update(node, { hidden: personal });
    showToggle(this.#toggle, running, say);
    update(this.#thinking, { ...named(say('thinking')), ariaPressed: `${overlay}` });
    const swap = steered ? 'handOver' : handedOver ? 'takeBack' : 'takeOver';
    update(this.#swap, {
      textContent: say(swap === 'takeOver' && !roomy ? 'takeOverShort' : swap),
      title: say(swap) + (swap === 'takeOver' ? '' : ' (H)'),
      hidden: frame.lesson || frame.outcome === 'won' || (steered && frame.over),
    });
    if (personal) return;

    const player = session.player();
    const promise = guaranteed ? say('guaranteed') : handedOver && running ? say('surviving') : '';
    update(this.#status, {
      textContent: [(roomy || !promise) && (player === 'human' ? say('human') : player), promise].filter(Boolean).join(' · '),
      className: guaranteed ? 'status sure' : 'status',
    });
    update(this.#back, named(say('back')));
    update(this.#forward, named(say('forward')));
    update(this.#timeline, { max: `${total}`, value: `${moves}`, ariaLabel: say('timeline') });

    const speed = rate > TOP_RATE ? 'max' : `${rate}`;
    const label = (/** @type {string} */ value) => (value === 'max' ? say('max') : say('rate', value));
    [speed, ...SPEEDS].forEach((value, index) => update(this.#speed.options[index], { text: label(value) }));
    update(this.#speed, { selectedIndex: SPEEDS.indexOf(speed) + 1, ...named(say('speed')) });

    // A timeline that grows by less than a pixel looks the same.
    const wanted = `${look} ${Math.round(Math.log(total + 1) * 200)} ${frame.replay || frame.score}`;
    if (wanted !== this.#drawnMeals) this.#drawMeals(session.meals(0), total, colour);
    this.#drawnMeals = wanted;
  }

  /**
   * @param {Uint32Array} meals
   * @param {number} total
   * @param {string} colour
   */
  #drawMeals(meals, total, colour) {
    const pen = sharpPenOf(this.#meals);
    const { width, height } = this.#meals;
    const thickness = Math.ceil(devicePixelRatio);
    pen.fillStyle = colour;
    let free = 0;
    for (const move of meals) {
      const x = Math.round((move / total) * (width - thickness));
      if (x < free) continue;
      pen.fillRect(x, 0, thickness, height);
      free = x + 2 * thickness;
    }
  }
}
