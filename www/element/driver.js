// Holds an element's session: commands and time go in, and its events are passed on.

import { cellsAt } from '../base/core.js';
import { nextSlice } from '../base/scheduler.js';
import { Guests } from './guests.js';
import { Opener } from './opener.js';

/** @import { Session } from '../base/core.js' */
/** @import { Command, Explanation, Scene, SessionEvent } from '../generated/types.d.ts' */

/**
 * @typedef {object} Listener
 * @property {import('./words.js').Say} say
 * @property {() => string} language
 * @property {() => boolean} isSeen
 * @property {() => void} repaint
 * @property {() => void} answered A guest's promise has settled, and its move is yet to be made.
 * @property {(events: SessionEvent[]) => void} happened The session has changed.
 * @property {(error: unknown) => Error} failed
 */

export class Driver {
  /** @type {Session | undefined} */
  session;
  /**
   * What has been read from the session since it last changed.
   * @type {{ scene?: Scene, explanation?: Explanation }}
   */
  #read = {};
  #listener;
  guests;
  opener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.guests = new Guests(() => void this.#useAnswer(), listener.say);
    this.opener = new Opener({ changed: listener.repaint, failed: listener.failed, awaited: () => this.guests.awaited });
  }

  /** The same object until the session changes. */
  get scene() {
    return (this.#read.scene ??= this.session?.scene(this.#listener.language()));
  }

  get explanation() {
    return (this.#read.explanation ??= this.session?.explanation(this.#listener.language()));
  }

  /** What moves on the board, read from the flat cell buffer. It holds until the next call into wasm. */
  pieces() {
    const session = /** @type {Session} */ (this.session);
    const { foods, snakes, ghost } = /** @type {Scene} */ (this.scene).cells;
    const slide = session.slide();
    const cells = cellsAt(session.cells(), snakes.reduce((sum, pose) => sum + pose.cells, foods.length + (ghost?.cells ?? 0)));
    let at = 0;
    const take = (/** @type {number} */ count) => cells.subarray(at, (at += count));
    /** @param {import('../generated/types.d.ts').Pose} pose */
    const snakeOf = (pose) => ({ ...pose, trail: take(pose.cells) });
    return { slide, foods: take(foods.length), snakes: snakes.map(snakeOf), ghost: ghost && snakeOf(ghost) };
  }

  /** @param {Session | undefined} session None frees the game's wasm memory. */
  replace(session) {
    this.session?.free();
    [this.session, this.#read] = [session, {}];
  }

  /**
   * Sends a command now, or once the game being opened is there.
   * @param {Command} command
   */
  send(command) {
    this.opener.after(() => this.sendNow(command));
  }

  /** @param {Command} command */
  sendNow(command) {
    if (this.session) this.#pass(this.session.dispatch(command));
  }

  /**
   * Lets time pass. Returns whether more time would change anything.
   * @param {number} seconds
   * @param {number} deadline
   */
  tick(seconds, deadline) {
    if (!this.session?.wantsTime() || this.opener.progress !== undefined) return false;
    const events = this.session.tick(seconds, deadline);
    if (events.length > 0) this.#pass(events);
    return true;
  }

  /** @param {SessionEvent[]} events */
  #pass(events) {
    this.#read = {};
    this.#listener.happened(events);
  }

  /** Waiting for the next frame would hold a bot that answers with promises to a move a frame. */
  async #useAnswer() {
    const deadline = await nextSlice();
    this.#listener.answered();
    if (this.#listener.isSeen() || this.session?.isSeeking()) this.tick(0, deadline);
  }
}

/** @typedef {ReturnType<Driver['pieces']>} Pieces */
