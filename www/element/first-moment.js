// The moment at which a figure opened, which its caption speaks of.

/** @import { Scene, SessionEvent, Snapshot } from '../generated/types.d.ts' */

export class FirstMoment {
  /** @type {string | Snapshot} What was opened. */
  game = '';
  /** @type {[string, string][]} The attributes that chose the game then. */
  offers = [];
  /** The one that it was given, or drew. */
  seed = '';
  moves = 0;
  /** Whether a restart, a take-over or an edit has put another game in its place. */
  #isReplaced = false;

  /** @type {(game: string | Snapshot, offers: [string, string][], status: Scene['status']) => void} */
  note(game, offers, { seed, moves }) {
    Object.assign(this, { game, offers, seed, moves });
    this.#isReplaced = false;
  }

  /** @param {SessionEvent[]} events */
  hear(events) {
    this.#isReplaced ||= events.some(({ kind }) => kind === 'started' || kind === 'edited');
  }

  /** @param {Scene} scene */
  isLeft({ status }) {
    return this.#isReplaced || status.moves !== this.moves;
  }
}
