// Gives the race its frames, which pass only while someone can see it.

import { wake } from '../base/scheduler.js';

export class Timer {
  #running = false;
  #onScreen = false;
  #pass;

  /**
   * @param {Element} track
   * @param {(seconds: number) => void} pass
   */
  constructor(track, pass) {
    this.#pass = pass;
    new IntersectionObserver((entries) => {
      this.#onScreen = !!entries.at(-1)?.isIntersecting;
      wake(this.#frame);
    }).observe(track);
    document.addEventListener('visibilitychange', () => wake(this.#frame));
  }

  get running() {
    return this.#running;
  }

  set running(running) {
    this.#running = running;
    wake(this.#frame);
  }

  /** @type {import('../base/scheduler.js').Job} */
  #frame = (seconds) => {
    const wanted = this.#running && this.#onScreen && !document.hidden;
    if (wanted) this.#pass(seconds);
    return wanted;
  };
}
