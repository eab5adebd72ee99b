// The solvers that a page defines. Rust reads their answers; this only calls them and waits.

import { messageOf } from '../base/dom.js';
import { matchLanguage, speaker } from '../base/language.js';
import { GUEST_NAME, PLAYERS } from '../generated/constants.js';
import { words } from './words.js';

/** @import { Bot, BotBoard } from '../coil.d.ts' */
/** @typedef {{ answer: unknown } | { fault: string } | undefined} Reply None is a promise that has not settled. */

/**
 * Global, so that a second copy of the script defines solvers for the first one's elements.
 * @type {{ starts: Map<string, () => Bot>, changes: EventTarget }}
 */
export const registry = (/** @type {any} */ (globalThis)[Symbol.for('coil.solvers')] ??= { starts: new Map(), changes: new EventTarget() });

/** @type {typeof import('../coil.d.ts').defineSolver} */
export function defineSolver(name, start) {
  const say = speaker(words, () => matchLanguage(globalThis.document?.documentElement.lang ?? ''));
  const key = String(name).trim().toLowerCase();
  if (PLAYERS.includes(key)) throw new Error(say('nameTaken', key));
  if (typeof name !== 'string' || !GUEST_NAME.test(key)) throw new Error(say('badName', key));
  if (typeof start !== 'function') throw new TypeError(say('badFactory'));
  registry.starts.set(key, /** @type {() => Bot} */ (start));
  registry.changes.dispatchEvent(new Event('change'));
}

/** What one element's sessions call to play a defined solver. */
export class Guests {
  /**
   * Settles with the latest answer that was a promise.
   * @type {Promise<void> | undefined}
   */
  awaited;
  #answered;
  #say;

  /**
   * @param {() => void} answered Called when a promised answer has come.
   * @param {import('./words.js').Say} say
   */
  constructor(answered, say) {
    this.#answered = answered;
    this.#say = say;
  }

  names() {
    return [...registry.starts.keys()];
  }

  /**
   * Gives the function that asks about a board, and with no board looks for the answer again.
   * @param {string} name
   * @returns {(board?: BotBoard) => Reply}
   */
  start(name) {
    /** @type {Bot | undefined} */
    let bot;
    /** @type {Reply} */
    let reply;
    return (board) => {
      if (!board) return reply;
      try {
        bot ??= registry.starts.get(name)?.();
        if (typeof bot !== 'function') return { fault: this.#say('badFactory') };
        const answer = bot(board);
        if (typeof Object(answer).then !== 'function') return { answer };
        reply = undefined;
        this.awaited = Promise.resolve(answer).then(
          (settled) => (reply = { answer: settled }),
          (error) => (reply = { fault: messageOf(error) }),
        ).then(this.#answered);
        return undefined;
      } catch (error) {
        return { fault: messageOf(error) };
      }
    };
  }
}
