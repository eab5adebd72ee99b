// Opens one game after another, in slices that keep the page responsive. The newest wins, and `ready` follows it.

import { isLoaded, loadCore } from '../base/core.js';
import { defer, nextSlice, startSlice } from '../base/scheduler.js';

/** @import { Opening, Session } from '../base/core.js' */

/**
 * @typedef {object} Task
 * @property {() => Opening} begin Runs once the wasm is there. It may throw.
 * @property {(session: Session) => void} install It may throw, before it takes the session.
 */

export class Opener {
  #outcome = defer();
  /** @type {Task | undefined} */
  #task;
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
  /** Whether the newest task failed. */
  failed = false;
  #listener;

  /** @param {{ changed(): void, failed(error: unknown): Error, awaited(): Promise<void> | undefined }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @returns {Promise<void>} */
  get ready() {
    return this.#outcome.promise;
  }

  /**
   * Once the wasm is there, a short task is done before this returns.
   * @param {Task} task
   */
  async open(task) {
    if (this.#task && this.progress === undefined) this.#outcome = defer();
    const [own, { promise, resolve, reject }] = [{ ...task }, this.#outcome];
    // A failure is shown and sent as an event, so nobody has to await it.
    promise.catch(() => {});
    [this.#task, this.failed, this.progress] = [own, false, 0];
    this.#listener.changed();
    let opening, session;
    try {
      if (!isLoaded()) await loadCore();
      if (this.#task !== own) return;
      opening = task.begin();
      for (let deadline = startSlice(); !(session = opening.advance(deadline));) {
        this.progress = opening.progress();
        this.#listener.changed();
        await this.#listener.awaited();
        deadline = await nextSlice();
        if (this.#task !== own) return;
      }
      this.progress = undefined;
      const calls = this.#queue.splice(0);
      task.install(session);
      session = undefined;
      resolve(undefined);
      for (const call of calls) this.after(call);
    } catch (error) {
      if (this.#task !== own) return;
      [this.failed, this.progress, this.#queue] = [true, undefined, []];
      reject(this.#listener.failed(error));
    } finally {
      opening?.free();
      session?.free();
    }
  }

  /** Tries the newest task again, if it failed. */
  retry() {
    if (this.failed && this.#task) this.open(this.#task);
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
