// A copy of a game, which a picture moves through while the one on screen stays as it is.

import { Opening } from '../../base/core.js';
import { speaker } from '../../base/language.js';
import { nextSlice } from '../../base/scheduler.js';
import { chosenOf, marksOf } from '../../draw/sketch.js';
import { Driver } from '../../element/driver.js';
import { words } from '../../element/words.js';

/** @import { Explanation, Figure, Scene, Snapshot } from '../../generated/types.d.ts' */
/** @import { Session } from '../../base/core.js' */
/** @typedef {{ marks: string, overlay: string | undefined }} Dressing The values of those attributes. */

const ignore = () => {};

export class Subject {
  #driver;
  #signal;
  #language;
  /** @type {Figure} */
  #figure = { annotations: [], layers: null, search: true };

  /**
   * @param {string} language
   * @param {AbortSignal} signal Stops its work, and frees the game.
   */
  constructor(language, signal) {
    const say = speaker(words, () => language);
    const unheard = { isSeen: () => false, repaint: ignore, answered: ignore, happened: ignore, failed: () => new Error() };
    this.#driver = new Driver({ say, language: () => language, ...unheard });
    this.#signal = signal;
    this.#language = language;
    signal.addEventListener('abort', () => this.#driver.replace(undefined));
  }

  /** @param {Snapshot} snapshot A solver plays on to its position. */
  async open(snapshot) {
    const opening = Opening.restore({ ...snapshot, transport: 'paused' }, this.#driver.guests, this.#language);
    try {
      while (!this.#driver.session) this.#driver.replace(opening.advance(await this.breathe()));
    } finally {
      opening.free();
    }
    return this;
  }

  /** Lets the page have its turn, and gives the deadline for more work. */
  async breathe() {
    const deadline = await nextSlice();
    this.#signal.throwIfAborted();
    return deadline;
  }

  get #session() {
    this.#signal.throwIfAborted();
    return /** @type {Session} */ (this.#driver.session);
  }

  get scene() {
    return /** @type {Scene} */ (this.#driver.scene);
  }

  get annotations() {
    return this.#figure.annotations;
  }

  get walls() {
    return this.#session.walls();
  }

  /** @param {Dressing} dressing */
  dress({ marks, overlay }) {
    this.#figure = this.#session.figure(marks, overlay ?? '', this.#language);
    return this.#send({ explain: overlay !== undefined });
  }

  /** @param {number} moves */
  seek(moves) {
    return this.#send({ seek: moves });
  }

  /**
   * Only a step knows the cell that the tail has left, which a slide needs.
   * @param {number} moves
   */
  stepTo(moves) {
    return this.#send({ step: moves - this.scene.status.moves });
  }

  /** @param {import('../../generated/types.d.ts').Command} command */
  async #send(command) {
    this.#driver.sendNow(command);
    while (this.#driver.tick(0, await this.breathe()));
  }

  /**
   * What there is to draw. It holds until the next call into wasm.
   * @returns {import('../../draw/scene.js').Moment}
   */
  moment(slide = 1) {
    const [{ scene }, { sketch }] = [this, /** @type {Explanation} */ (this.#driver.explanation)];
    const marks = marksOf(scene.status.explaining ? chosenOf(sketch, this.#figure) : sketch);
    const pieces = { ...this.#driver.pieces(), slide: scene.status.outcome === 'crashed' ? 1 : slide };
    return { scene, pieces, marks };
  }

  /** The position shown, in words. */
  describe() {
    const { width, height, length, moves } = this.scene.status;
    const position = speaker(words, () => this.#language)('picture', width, height, length, moves);
    return `${position} ${this.#driver.explanation?.sentence}`.trim();
  }
}
