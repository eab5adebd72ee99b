// The bar under the board: the timeline, play and step, speed, and who plays.

import { create, named, sharpPenOf, update } from '../base/dom.js';
import { iconButton } from '../base/icons.js';
import { showToggle, toggleButton } from './hud.js';

/** @import { Session } from '../base/core.js' */
/** @import { Command, Scene } from '../generated/types.d.ts' */
/** @import { Palette } from '../draw/palette.js' */
/** @import { Say } from './words.js' */

const SPEEDS = ['1', '2', '5', '10', '20', '60', '200', '1000', 'max'];

export class Controls {
  #meals = create('canvas');
  #timeline = create('input', { type: 'range', value: '0', part: 'timeline' });
  track = create('div', { className: 'timeline' }, this.#meals, this.#timeline);
  #status = create('span', { className: 'status', part: 'status' });
  #speed = create('select', { part: 'speed' }, create('option', { hidden: true }), ...SPEEDS.map((value) => create('option', { value })));
  #swap = create('button', { className: 'swap', part: 'button swap' });
  #toggle;
  #back;
  #forward;
  #thinking;
  /** @type {{ palette?: Palette, shape?: string }} */
  #drawn = {};
  #steered = false;
  node;

  /**
   * @param {(command: Command) => void} choose
   * @param {() => void} toggleOverlay
   * @param {() => void} focusBoard
   */
  constructor(choose, toggleOverlay, focusBoard) {
    this.#toggle = toggleButton(choose);
    this.#back = iconButton('stepBack', { part: 'button back', onclick: () => choose({ step: -1 }) });
    this.#forward = iconButton('stepForward', { part: 'button forward', onclick: () => choose({ step: 1 }) });
    this.#thinking = iconButton('bulb', { className: 'icon bulb', part: 'button thinking', onclick: toggleOverlay });
    this.#swap.onclick = () => choose(this.#steered ? 'handOver' : 'takeOver');
    // After a pointer's choice the keys go back to the game. A keyboard may not be done with the list.
    let byKey = false;
    for (const type of ['keydown', 'pointerdown']) this.#speed.addEventListener(type, () => (byKey = type === 'keydown'));
    this.#speed.onchange = () => {
      choose({ watchAt: this.#speed.value });
      if (!byKey) focusBoard();
    };
    this.#timeline.oninput = () => {
      const moves = this.#timeline.valueAsNumber;
      choose('pause');
      choose({ seek: moves });
    };
    this.node = create(
      'div',
      { className: 'controls', part: 'controls' },
      create('div', { className: 'row' }, this.track, this.#status),
      create('div', { className: 'row' }, this.#back, this.#toggle, this.#forward, this.#speed, this.#thinking, create('slot', { name: 'tools' }), this.#swap),
    );
  }

  /** @type {(say: Say, playing: boolean, explaining: boolean) => void} Those that a poster has too. */
  showButtons(say, playing, explaining) {
    showToggle(this.#toggle, playing, say);
    update(this.#back, named(say('back')));
    update(this.#forward, named(say('forward')));
    update(this.#thinking, { ...named(say('thinking')), ariaPressed: `${explaining}` });
  }

  /**
   * @param {Scene} scene
   * @param {Session} session
   * @param {Say} say
   * @param {{ roomy: boolean, palette: Palette }} look
   */
  show({ status, playing, over, clip, versus }, session, say, { roomy, palette }) {
    const { role, player, guaranteed, moves, total, rate } = status;
    const [steered, handedOver] = [(this.#steered = role === 'steering'), role === 'handedOver'];
    const personal = steered || role === 'lesson';
    for (const node of [this.track, this.#status, this.#back, this.#forward, this.#speed]) update(node, { hidden: personal });
    this.showButtons(say, playing, status.explaining);
    const swap = steered ? 'handOver' : handedOver ? 'takeBack' : 'takeOver';
    const name = versus?.seats[status.versus?.seat ?? 0].name;
    const whole = swap === 'takeOver' && name ? say('takeOverSeat', name) : say(swap);
    const cannotHandOver = over || status.outcome !== 'playing' || (status.versus?.people ?? 1) > 1;
    update(this.#swap, {
      textContent: swap === 'takeOver' && !roomy ? say('takeOverShort') : whole,
      title: whole + (swap === 'takeOver' ? '' : ' (H)'),
      hidden: role === 'lesson' || status.outcome === 'won' || (steered && cannotHandOver),
    });
    if (personal) return;

    const promise = guaranteed ? say('guaranteed') : handedOver && playing && !versus && status.twists.length === 0 ? say('surviving') : '';
    update(this.#status, {
      textContent: [(roomy || !promise) && (name ?? (player === 'human' ? say('human') : player)), promise].filter(Boolean).join(' · '),
      className: guaranteed ? 'status sure' : 'status',
    });
    update(this.#timeline, { min: `${clip.from}`, max: `${clip.to ?? total}`, value: `${moves}`, ariaLabel: say('timeline') });

    this.#showSpeed(rate === Infinity ? 'max' : `${rate}`, say);

    // A timeline that grows by less than a pixel looks the same.
    const shape = `${Math.round(Math.log(total + 1) * 200)} ${role === 'replay' || status.score}`;
    if (palette !== this.#drawn.palette || shape !== this.#drawn.shape) this.#drawMeals(session.meals(), clip.from, clip.to ?? total, palette.food);
    this.#drawn = { palette, shape };
  }

  /** @type {(speed: string, say: Say) => void} */
  #showSpeed(speed, say) {
    // This runs each frame, and the list changes only with the language or the speed.
    const name = say('speed');
    if (this.#speed.title === name && this.#speed.options[0].value === speed && this.#speed.value === speed) return;
    const label = (/** @type {string} */ value) => (value === 'max' ? say('max') : say('rate', value));
    [speed, ...SPEEDS].forEach((value, index) => update(this.#speed.options[index], { value, text: label(value) }));
    update(this.#speed, { selectedIndex: SPEEDS.indexOf(speed) + 1, ...named(name) });
  }

  /**
   * @param {Uint32Array} meals
   * @param {number} from
   * @param {number} to
   * @param {string} colour
   */
  #drawMeals(meals, from, to, colour) {
    const pen = sharpPenOf(this.#meals);
    const { width, height } = this.#meals;
    const thickness = Math.ceil(devicePixelRatio);
    pen.fillStyle = colour;
    let free = 0;
    for (const move of meals) {
      const x = Math.round(((move - from) / (to - from)) * (width - thickness));
      if (x < free) continue;
      pen.fillRect(x, 0, thickness, height);
      free = x + 2 * thickness;
    }
  }
}
