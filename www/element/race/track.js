// Steps a race's boards as Rust says, in frames that pass only while someone can see them.

import { create } from '../../base/dom.js';
import { wake } from '../../base/scheduler.js';
import { emit } from '../events.js';

/** @import { Race } from '../../base/core.js' */
/** @import { CoilSnake } from '../../coil.d.ts' */
/** @import { Options } from '../options.js' */

/** Those of a board, which are not the race's. */
const BOARD_EVENTS = ['coil-move', 'coil-eat', 'coil-end', 'coil-start', 'coil-change', 'coil-error'];

export class Track {
  /** @type {Race | undefined} */
  race;
  /** Whether every board has opened its game. */
  #isLinedUp = false;
  /** @type {CoilSnake[]} */
  #boards = [];
  #isSeen = false;
  #host;
  #stadium;
  #listener;

  /**
   * @param {HTMLElement} host
   * @param {import('./stadium.js').Stadium} stadium
   * @param {{ changed(): void, failed(error: Error): void }} listener
   */
  constructor(host, stadium, listener) {
    this.#host = host;
    this.#stadium = stadium;
    this.#listener = listener;
    for (const type of BOARD_EVENTS) stadium.root.addEventListener(type, (event) => event.stopPropagation());
  }

  /** @type {(race: Race, options: Options) => Promise<void>} It takes the place of the last at once. */
  async lineUp(race, options) {
    this.clear();
    this.race = race;
    const links = race.links();
    const boards = (this.#boards = links.map((_, lane) => this.#newBoard(lane)));
    this.configure(options);
    const loads = boards.map((board, lane) => board.load(links[lane]));
    this.#stadium.seat(boards);
    await Promise.all(loads).catch((error) => {
      if (race === this.race) this.clear();
      throw error;
    });
    if (race !== this.race) return;
    this.#isLinedUp = true;
    this.#look();
  }

  clear() {
    this.race?.free();
    [this.race, this.#boards, this.#isLinedUp] = [undefined, [], false];
    this.#stadium.seat([]);
  }

  /** @param {Options} options */
  configure({ speed, theme, language, look, overlay, layers }) {
    this.race?.setSpeed(speed ?? '');
    for (const board of this.#boards) Object.assign(board, { theme, lang: language, look: look.join(' '), overlay: overlay && layers });
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.race?.setPaused(!isRunning);
    this.#wake();
    this.#tellChange();
  }

  /** @param {boolean} isSeen */
  noteSight(isSeen) {
    this.#isSeen = isSeen;
    if (isSeen) this.#wake();
  }

  /** @param {number} lane */
  #newBoard(lane) {
    const board = create('coil-snake', { view: 'board', inert: true });
    board.addEventListener('coil-eat', ({ detail }) => {
      this.race?.noteMeal(lane, detail.move);
      emit(this.#host, 'coil-eat', { ...detail, lane });
    });
    board.addEventListener('coil-change', () => {
      if (!this.race?.isWaiting()) return;
      this.#look();
      this.#step();
    });
    // A lane is too small for a message. One that fails to open fails the whole race.
    board.addEventListener('coil-error', (event) => {
      event.preventDefault();
      if (this.#isLinedUp) this.#listener.failed(new Error(event.detail.message));
    });
    return board;
  }

  #wake() {
    wake(this.#runFrame, this.#host.ownerDocument.defaultView ?? window);
  }

  /** @type {import('../../base/scheduler.js').Job} */
  #runFrame = (seconds) => {
    if (!this.#isSeen || !this.race?.isRunning()) return false;
    this.race.pass(seconds, performance.now());
    this.#step();
    return true;
  };

  #look() {
    this.race?.see(this.#boards.map((board) => board.status()), performance.now());
  }

  /** A listener for a meal may open another race. */
  #step() {
    const [{ race }, boards] = [this, this.#boards];
    for (let moves; race && race === this.race && (moves = race.nextBatch()); this.#look()) {
      for (const lane of race.racing()) boards[lane].step(moves);
    }
    if (!this.race || this.race.isWaiting()) return;
    const status = this.race.status();
    this.#tellChange();
    if (status.phase === 'over') emit(this.#host, 'coil-finish', status);
  }

  #tellChange() {
    this.#listener.changed();
    if (this.race) emit(this.#host, 'coil-change', null);
  }
}
