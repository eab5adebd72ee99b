// The game that an element shows, and whether its time runs. It knows nothing of the DOM.

import { frameOf } from '../shared/core.js';
import { readMarks } from './frame.js';
import { Opener } from './opener.js';

/** @import { Session } from '../shared/core.js' */
/** @import { Frame, Mark } from './frame.js' */
/** @import { Order, Snapshot } from './loading.js' */
/** @import { Options, Params } from './options.js' */
/** @import { CoilEventMap, GameRecord } from '../coil.d.ts' */
/** @typedef {'idle' | 'paused' | 'waiting' | 'countdown' | 'running' | 'over'} Phase */

/**
 * What a stage needs of its element.
 * @typedef {object} Surroundings
 * @property {(params: Params) => Options} options
 * @property {(options: Options) => void} check Throws if one is bad.
 * @property {() => boolean} chinese
 * @property {() => void} changed
 * @property {(error: unknown) => Error} failed
 * @property {<Type extends keyof CoilEventMap>(type: Type, detail: CoilEventMap[Type]['detail']) => void} emit
 */

/** A count of three. */
export const COUNT_SECONDS = 0.5;
const LOOP_SECONDS = 2.5;
const MOST_MOVES = 1e8;
const START_LENGTH = 3;
const HUMAN = 'player=human';

export const calm = matchMedia('(prefers-reduced-motion: reduce)');

export class Stage {
  /** @type {Session | undefined} */
  session;
  /**
   * The latest frame. Its lists hold only until the next call into wasm.
   * @type {Frame | undefined}
   */
  frame;
  /** @type {Order} */
  order = { link: '' };
  /** Whether time should run. */
  playing = false;
  /** Whether a person has chosen to play, so that keys and swipes are the game's. */
  engaged = false;
  /** Whether a person's snake waits for their first turn. */
  #waiting = false;
  /** Seconds until a person's game goes on. */
  countdown = 0;
  /** Seconds since the game ended. */
  #rested = 0;
  /**
   * The escape that a retry keeps on the board until its first move.
   * @type {Mark[]}
   */
  hint = [];
  /** Whether the search for an escape came back empty. */
  noEscape = false;
  /** The speed chosen in the controls. */
  chosenSpeed = '';
  /** A person's pace in a game that they take over. */
  pace = '';
  /** The link parameters of the solver that a game is handed to. */
  helper = 'player=planner';
  #around;
  opener;

  /** @param {Surroundings} around */
  constructor(around) {
    this.#around = around;
    this.opener = new Opener(around);
  }

  /** @returns {Phase} */
  get phase() {
    const { over, steered, total } = this.frame ?? {};
    if (over) return 'over';
    if (!this.playing) return steered && total === 0 ? 'idle' : 'paused';
    if (steered && this.#waiting) return 'waiting';
    return steered && this.countdown > 0 ? 'countdown' : 'running';
  }

  /** Whether a person is at the keys, or can take the game back with one. */
  get personal() {
    return this.engaged && !!this.frame && (this.frame.steered || this.frame.handedOver);
  }

  get options() {
    return this.#around.options(this.order.params ?? {});
  }

  /**
   * A failure leaves the current game as it was.
   * @param {Order} order
   * @param {Snapshot} [saved]
   */
  open(order, saved) {
    this.opener.open(order, saved, this.#around.chinese(), (session, opened) => {
      try {
        this.#setSpeeds(session, opened);
      } catch (error) {
        session.free();
        throw error;
      }
      this.session?.free();
      [this.session, this.order, this.frame] = [session, opened, frameOf(session)];
      [this.hint, this.noEscape, this.#rested] = [[], false, 0];
      const autoplay = !saved && !this.frame.steered && this.options.autoplay && !calm.matches;
      this.playing = (this.playing || autoplay) && (!this.frame.steered || this.engaged);
      this.#waiting = this.frame.moves === 0;
    });
  }

  /**
   * @param {Session} session
   * @param {Order} order
   */
  #setSpeeds(session, { params = {}, watched }) {
    const options = this.#around.options(params);
    this.#around.check(options);
    const { speed } = options;
    session.setSpeeds((!watched && speed) || this.pace, this.chosenSpeed || (watched ? speed : ''));
  }

  /** @param {string} speed From the controls. Empty goes back to the attribute or the link. */
  chooseSpeed(speed) {
    this.chosenSpeed = speed;
    this.#change((session) => this.#setSpeeds(session, this.order));
  }

  /**
   * Changes the game once it is there, then tells of any meals and of its end.
   * @param {(session: Session, frame: Frame) => void} action
   */
  #change(action, tellMeals = false) {
    this.opener.after(() => {
      const { session, frame: before } = this;
      if (!session || !before) return;
      action(session, before);
      if (this.session !== session) return;
      const frame = (this.frame = frameOf(session));
      this.#around.changed();
      if (frame.steered && !before.steered && !before.handedOver) this.#waiting = true;
      if (frame.moves !== before.moves) [this.hint, this.noEscape, this.#rested] = [[], false, 0];
      if (frame.lesson) return;

      const ended = frame.over && !before.over && { ...this.record(), score: frame.score };
      const eaten = tellMeals ? frame.score - before.score : 0;
      const meals = eaten > 0 ? session.meals(before.score).subarray(0, eaten) : [];
      meals.forEach((move, index) => {
        const score = before.score + index + 1;
        this.#around.emit('coil-eat', { score, length: score + START_LENGTH, move });
      });
      if (ended) this.#around.emit('coil-end', ended);
    });
  }

  /**
   * Lets time pass. Returns whether more time would change anything.
   * @param {number} seconds
   * @param {number} deadline
   */
  tick(seconds, deadline) {
    const { frame, phase } = this;
    if (!frame || !this.playing || this.opener.progress !== undefined) return false;
    if (phase === 'over') {
      if (frame.steered || frame.lesson || !this.options.loop) return false;
      this.#rested += seconds;
      if (this.#rested > LOOP_SECONDS) this.restart();
    } else if (phase === 'countdown') {
      this.countdown -= Math.min(seconds, 0.1);
      this.#around.changed();
    } else if (phase === 'waiting' || (frame.turnByTurn && frame.slide === 1)) {
      return false;
    } else {
      this.#change((session) => session.tick(seconds, deadline), true);
    }
    return true;
  }

  play() {
    this.opener.after(() => {
      if (this.frame?.over) this.restart();
    });
    this.#change((_, frame) => {
      this.engaged ||= frame.steered;
      if (this.playing) return;
      this.playing = true;
      this.#waiting ||= frame.turnByTurn;
      this.countdown = frame.steered && !this.#waiting ? 3 * COUNT_SECONDS : 0;
    });
  }

  pause() {
    this.#change((session) => {
      this.playing = false;
      session.rest();
    });
  }

  toggle() {
    if (this.playing && !this.frame?.over) this.pause();
    else this.play();
  }

  /** A person's snake must not move while they look away. */
  lookAway() {
    const { frame, phase } = this;
    if (frame?.steered && !frame.turnByTurn && (phase === 'running' || phase === 'countdown')) this.pause();
  }

  /** @param {number} count */
  step(count) {
    this.#change((session, { moves }) => {
      this.playing = false;
      session.seek(Math.max(0, Math.min(moves + count, MOST_MOVES)), true, Infinity);
    }, true);
  }

  /** @param {number} moves */
  seek(moves) {
    this.#change((session, { over }) => {
      this.playing &&= !over;
      this.#waiting = true;
      session.seek(Math.max(0, Math.min(moves, MOST_MOVES)), false, Infinity);
    });
  }

  restart() {
    this.#change((session, frame) => {
      if (frame.replay) session.seek(0, false, Infinity);
      else this.open(this.order);
    });
  }

  /** @param {number} direction Clockwise from up. */
  steer(direction) {
    if (!this.personal || !this.playing || this.frame?.over) return;
    this.#change((session, frame) => {
      if (frame.handedOver) session.handTo(HUMAN);
      if (session.steer(direction) || frame.handedOver) this.#waiting = false;
    }, true);
  }

  /** Gives a person's game to the AI. */
  handOver() {
    this.#change((session) => {
      session.handTo(this.helper);
      [this.playing, this.engaged, this.countdown, this.hint] = [true, true, 0, []];
    });
  }

  /** Gives the position shown to a person. */
  takeOver() {
    this.#change((session, frame) => {
      if (frame.lesson) session.rewind();
      const { sketch, moves } = frameOf(session);
      const hint = frame.lesson ? readMarks(sketch) : [];
      // A crash is no position to play on from.
      if (frame.outcome === 'crashed') session.seek(moves - 1, false, Infinity);
      session.handTo(HUMAN);
      if (frame.replay) this.order = { ...this.order, link: session.playerLink(), offers: [] };
      [this.playing, this.engaged, this.#waiting, this.countdown] = [true, true, true, 0];
      queueMicrotask(() => (this.hint = hint));
    });
  }

  /** Goes back to the last position with an escape, and plays that escape if asked to. */
  rewind(watch = false) {
    this.#change((session) => {
      this.noEscape = !session.rewind();
      this.playing = watch;
    });
  }

  /** @returns {GameRecord} */
  record() {
    const session = /** @type {Session} */ (this.session);
    const { width, height, length, outcome } = frameOf(session);
    const mode = /** @type {GameRecord['mode']} */ (session.mode());
    return { width, height, mode, foods: session.foods(), seed: session.seed(), moves: session.letters(), length, outcome };
  }

  /** @returns {Snapshot | undefined} */
  snapshot() {
    const { session, frame, order } = this;
    if (!session || !frame) return undefined;
    return {
      order,
      replay: session.replayLink(),
      at: frame.lesson ? frame.total : frame.moves,
      player: frame.replay ? undefined : session.playerLink(),
      assisted: frame.assisted,
    };
  }

  /** Frees the game's wasm memory. */
  release() {
    this.session?.free();
    this.session = this.frame = undefined;
  }
}
