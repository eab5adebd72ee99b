// Opens one game after another. The newest order wins, and `ready` follows it.

import { isLoaded, loadCore } from '../shared/core.js';
import { build, runSliced } from './loading.js';

/** @import { Order, Snapshot } from './loading.js' */

export class Opener {
  #promise = Promise.withResolvers();
  #settled = false;
  #cancel = () => {};
  /**
   * Calls that wait for the game being opened.
   * @type {(() => void)[]}
   */
  #queue = [];
  /**
   * The share done, while a game is being opened.
   * @type {number | undefined}
   */
  progress;
  /** Whether the newest order could not be opened. */
  failed = false;
  #listener;

  /** @param {{ changed(): void, failed(error: unknown): Error }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @returns {Promise<void>} */
  get ready() {
    return this.#promise.promise;
  }

  /**
   * @param {Order} order
   * @param {Snapshot | undefined} saved
   * @param {boolean} chinese
   * @param {(session: import('../shared/core.js').Session, order: Order) => void} install May throw.
   */
  open(order, saved, chinese, install) {
    this.#cancel();
    if (this.#settled) this.#promise = Promise.withResolvers();
    const promise = this.#promise;
    // A failure is shown and sent as an event, so nobody has to await it.
    promise.promise.catch(() => {});
    [this.#settled, this.failed, this.progress] = [false, false, 0];

    const settle = () => {
      [this.#settled, this.progress] = [true, undefined];
      this.#listener.changed();
      return this.#queue.splice(0);
    };
    const failed = (/** @type {unknown} */ error) => {
      this.failed = true;
      settle();
      promise.reject(this.#listener.failed(error));
    };
    let cancelled = false;
    let stop = () => {};
    this.#cancel = () => {
      cancelled = true;
      stop();
    };
    const start = () => {
      if (cancelled) return;
      stop = runSliced(build(order, saved, chinese), {
        failed,
        progress: (share) => {
          this.progress = share;
          this.#listener.changed();
        },
        done: (built) => {
          install(built.session, built.order);
          promise.resolve(undefined);
          for (const call of settle()) this.after(call);
        },
      });
    };
    if (isLoaded()) start();
    else loadCore().then(start, (error) => cancelled || failed(error));
  }

  /**
   * Runs `call` now, or once the game being opened is there.
   * @param {() => void} call
   */
  after(call) {
    if (this.progress === undefined) call();
    else this.#queue.push(call);
  }
}
