// The race's time, which passes only while someone can see it.

/** A longer frame is a hiccup, and is not made up for. */
const LONGEST_FRAME = 0.1;

export class Clock {
  /** Moves a second. */
  rate = 1;
  #running = false;
  #onScreen = false;
  #request = 0;
  /** @type {number | undefined} */
  #lastTime;
  /** The part of a move that earlier frames left over. */
  #owed = 0;
  #advance;

  /**
   * @param {Element} track
   * @param {(moves: number) => void} advance
   */
  constructor(track, advance) {
    this.#advance = advance;
    new IntersectionObserver((entries) => {
      this.#onScreen = !!entries.at(-1)?.isIntersecting;
      this.#restart();
    }).observe(track);
    document.addEventListener('visibilitychange', () => this.#restart());
  }

  get running() {
    return this.#running;
  }

  set running(running) {
    this.#running = running;
    this.#restart();
  }

  #restart() {
    cancelAnimationFrame(this.#request);
    this.#lastTime = undefined;
    if (this.#running && this.#onScreen && !document.hidden) this.#request = requestAnimationFrame(this.#frame);
  }

  /** @param {number} time */
  #frame = (time) => {
    const seconds = Math.min((time - (this.#lastTime ?? time)) / 1000, LONGEST_FRAME);
    this.#lastTime = time;
    this.#request = requestAnimationFrame(this.#frame);
    const due = this.#owed + seconds * this.rate;
    this.#owed = due % 1;
    if (due >= 1) this.#advance(Math.floor(due));
  };
}
