// Turns a session's events into the element's.

import { locate } from '../draw/path.js';

/** @import { CoilEventMap } from '../coil.d.ts' */
/** @import { GameRecord, SessionEvent } from '../generated/types.d.ts' */

/** A frame at top speed holds so many moves that an event for each would stall the page. */
const LONGEST_UNASKED_RUN = 2000;

/** @type {<Type extends keyof CoilEventMap>(element: Element, type: Type, detail: CoilEventMap[Type]['detail']) => boolean} */
export const emit = (element, type, detail) => (
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: type === 'coil-error' }))
);

export class Events {
  /** Whether someone listens for moves on the element itself, and so hears every one. */
  hearsMoves = false;
  #changeIsQueued = false;
  #element;
  #driver;

  /**
   * @param {import('./element.js').CoilElement} element
   * @param {import('./driver.js').Driver} driver
   */
  constructor(element, driver) {
    this.#element = element;
    this.#driver = driver;
  }

  /**
   * Returns false if it was cancelled.
   * @template {keyof CoilEventMap} Type
   * @param {Type} type
   * @param {CoilEventMap[Type]['detail']} detail
   */
  emit(type, detail) {
    return emit(this.#element, type, detail);
  }

  /** @param {SessionEvent[]} events */
  report(events) {
    // A listener may start another game, so the end is read first.
    const ended = events.some(({ kind }) => kind === 'ended') && this.#driver.scene;
    const record = ended && this.#driver.session?.record();
    const moves = events.reduce((sum, event) => sum + (event.kind === 'moved' ? Math.abs(event.to - event.from) : 0), 0);
    const isRound = events.some(({ kind }) => kind === 'ate') && !!this.#driver.scene?.versus;
    for (const event of events) {
      if (event.kind === 'moved') this.#tellMoves(event, this.hearsMoves || moves <= LONGEST_UNASKED_RUN);
      if (event.kind === 'ate') this.emit('coil-eat', { score: event.score, length: event.length, move: event.moves, ...isRound && { seat: event.seat } });
      if (event.kind === 'nearMiss') this.emit('coil-near-miss', null);
      if (event.kind === 'edited') this.#tellEdit(event);
      if (event.kind === 'started') this.emit('coil-start', { cause: event.cause, previous: event.previous });
    }
    if (ended && ended.fault) this.emit('coil-error', { message: ended.fault });
    if (ended && record) this.emit('coil-end', { .../** @type {GameRecord} */ (record), score: ended.status.score });
    this.#tellChange();
  }

  /**
   * @param {{ from: number, to: number }} run
   * @param {boolean} each
   */
  #tellMoves({ from, to }, each) {
    const way = Math.sign(to - from);
    for (let move = each ? from + way : to; move !== to + way; move += way) this.emit('coil-move', { move });
  }

  /** @param {{ cell: number, isFood: boolean }} edit */
  #tellEdit({ cell, isFood }) {
    const [x, y] = locate(cell, this.#element.status());
    this.emit('coil-edit', { edit: isFood ? 'food' : 'walls', cell: [x, y], link: this.#element.gameLink() });
  }

  #tellChange() {
    if (this.#changeIsQueued) return;
    this.#changeIsQueued = true;
    queueMicrotask(() => {
      this.#changeIsQueued = false;
      if (this.#driver.session) this.emit('coil-change', null);
    });
  }
}
