// Boards that move in lockstep, and how each is doing.

import { Clock } from '../base/core.js';

/** @import { CoilSnake, Status } from 'coil-snake' */
/** @import { Lineup } from '../generated/runner.d.ts' */

/**
 * @typedef {object} Racer
 * @property {string} name
 * @property {number} lane
 * @property {CoilSnake} board
 * @property {Status} status
 * @property {number[]} meals The move of each meal.
 */

/** No batch of moves starts later than this many milliseconds into a frame. */
const LAST_BATCH = 4;
/** Waiting for a bot holds up no frame, so such a race goes on for this long before it is shown. */
const LONGEST_PASS = 50;

/** @param {Racer} racer */
const isRacing = ({ status }) => status.phase !== 'over';

export class Race {
  /** The moves that every board has been asked for. */
  moves = 0;
  /** @type {Racer[]} */
  racers;
  #clock = new Clock();
  #listening = new AbortController();
  #busy = false;
  /** Called when a board has changed. */
  #heard = () => {};

  /**
   * @param {Lineup} lineup
   * @param {CoilSnake[]} boards They show its games, at move 0.
   */
  constructor(lineup, boards) {
    this.lineup = lineup;
    const { signal } = this.#listening;
    this.racers = lineup.racers.map(({ name }, lane) => {
      const board = boards[lane];
      /** @type {Racer} */
      const racer = { name, lane, board, status: board.status(), meals: [] };
      board.addEventListener('coil-eat', ({ detail }) => racer.meals.push(detail.move), { signal });
      board.addEventListener('coil-change', () => this.#heard(), { signal });
      return racer;
    });
  }

  get over() {
    return !this.racers.some(isRacing);
  }

  /**
   * Makes the moves that fall due, or as many as fit a frame. `step` cannot be interrupted
   * and a move's cost varies a thousandfold, so the batches start at one move and double.
   * @param {number} seconds
   * @param {number} rate
   */
  async pass(seconds, rate) {
    if (this.#busy) return;
    const [due, start] = [this.moves + this.#clock.pass(seconds, rate), performance.now()];
    let resumed = start;
    for (let batch = 1; this.moves < due && !this.over; batch *= 2) {
      const moves = Math.min(batch, due - this.moves);
      this.moves += moves;
      for (const { board } of this.racers.filter(isRacing)) board.step(moves);
      const hasRunLong = performance.now() > resumed + LAST_BATCH;
      if (!this.#hasArrived()) {
        await this.#arrival();
        resumed = performance.now();
      }
      if (hasRunLong || resumed > start + LONGEST_PASS) break;
    }
  }

  #hasArrived() {
    for (const racer of this.racers.filter(isRacing)) racer.status = racer.board.status();
    return this.racers.filter(isRacing).every(({ status }) => status.moves >= this.moves);
  }

  /** A bot answers in its own time, and the race waits for it. */
  async #arrival() {
    this.#busy = true;
    do await new Promise((resolve) => (this.#heard = () => resolve(undefined)));
    while (!this.#hasArrived());
    this.#busy = false;
  }

  /** Whether a bot is still catching up, so that the standings may yet change. */
  get waiting() {
    return this.#busy;
  }

  /** The longest first, and of two as long, the one that got there sooner. A tie shares its place. */
  standings() {
    /** @type {(a: Racer, b: Racer) => number} */
    const order = (a, b) => b.status.length - a.status.length || (a.meals.at(-1) ?? 0) - (b.meals.at(-1) ?? 0);
    const placeOf = (/** @type {Racer} */ racer) => 1 + this.racers.filter((other) => order(other, racer) < 0).length;
    return this.racers.toSorted(order).map((racer) => ({ ...racer, place: placeOf(racer) }));
  }

  /** Lets go of the boards. */
  end() {
    this.#listening.abort();
    this.#clock.free();
  }
}
