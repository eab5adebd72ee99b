// Boards that move in lockstep, and how each is doing.

/** @import { CoilSnake, Outcome } from 'coil-snake' */

/**
 * @typedef {object} Racer
 * @property {string} name
 * @property {number} lane
 * @property {CoilSnake} board
 * @property {number} length
 * @property {number} moves
 * @property {number[]} meals The move of each meal.
 * @property {Outcome} outcome
 */

/** No batch of moves starts later than this many milliseconds into a frame. */
const LAST_BATCH = 4;

export class Race {
  moves = 0;
  /** @type {Racer[]} */
  racers;
  #listening = new AbortController();

  /**
   * @param {import('./link.js').Lineup} lineup
   * @param {CoilSnake[]} boards
   */
  constructor(lineup, boards) {
    this.lineup = lineup;
    this.racers = lineup.players.map((name, lane) => this.#enter(name, lane, boards[lane]));
  }

  /**
   * @param {string} name
   * @param {number} lane
   * @param {CoilSnake} board
   */
  #enter(name, lane, board) {
    const { seed, size, mode } = this.lineup;
    board.setAttribute('link', `#${new URLSearchParams({ seed, size, mode, player: name })}`);
    board.restart();
    /** @type {Racer} */
    const racer = { name, lane, board, length: board.record().length, moves: 0, meals: [], outcome: 'playing' };
    // Events keep the count, because `record()` spells out every move so far.
    const { signal } = this.#listening;
    board.addEventListener('coil-eat', ({ detail }) => {
      racer.length = detail.length;
      racer.meals.push(detail.move);
    }, { signal });
    board.addEventListener('coil-end', ({ detail }) => {
      [racer.outcome, racer.moves] = [detail.outcome, detail.moves.length];
    }, { signal });
    return racer;
  }

  get over() {
    return this.racers.every(({ outcome }) => outcome !== 'playing');
  }

  /**
   * Makes `count` moves on every board, or as many as fit a frame. `step` cannot be interrupted and
   * a move's cost varies a thousandfold, so the batches start at one move and double.
   * @param {number} count
   */
  advance(count) {
    const [goal, deadline] = [this.moves + count, performance.now() + LAST_BATCH];
    for (let batch = 1; this.moves < goal && !this.over; batch *= 2) {
      const moves = Math.min(batch, goal - this.moves);
      this.moves += moves;
      for (const racer of this.racers.filter(({ outcome }) => outcome === 'playing')) {
        racer.moves = this.moves;
        racer.board.step(moves);
      }
      if (performance.now() > deadline) break;
    }
  }

  /** The longest first, and of two as long, the one that got there sooner. A tie shares its place. */
  standings() {
    /** @type {(a: Racer, b: Racer) => number} */
    const order = (a, b) => b.length - a.length || (a.meals.at(-1) ?? 0) - (b.meals.at(-1) ?? 0);
    const placeOf = (/** @type {Racer} */ racer) => 1 + this.racers.filter((other) => order(other, racer) < 0).length;
    return this.racers.toSorted(order).map((racer) => ({ ...racer, place: placeOf(racer) }));
  }

  /** Lets go of the boards. */
  end() {
    this.#listening.abort();
  }
}
