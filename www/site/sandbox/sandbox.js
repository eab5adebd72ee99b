// Where a bot runs: a worker, which can be stopped, in a frame with an origin of its own and no network.

import words from '../../../target/web/words/sandbox.json';
import { create } from '../../base/dom.js';
import { speaker } from '../../base/language.js';
import { defer } from '../../base/scheduler.js';
import { language } from '../words.js';
import frameScript from './frame.js?text';
import workerScript from './worker.js?text';

/** @import { Bot } from 'coil-snake' */
/** @import { Failure, Line, Message, Question } from './protocol.js' */
/** @typedef {{ answer: import('coil-snake').BotAnswer } | { fault: string, mistake?: Mistake }} Reply */
/** @typedef {{ exception: string, line: number }} Mistake */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
/** Time is counted in ticks, so that a page which was itself held up does not blame the bot. */
const TICK_MS = 100;
const TICKS_TO_ANSWER = 10;
const TICKS_TO_START = 150;

const say = speaker(words, language);

/** @type {(line: number, exception: string) => string} */
export const atLine = (line, exception) => say('atLine', `${line}`, exception);

/** The bot was stopped, for taking too long or for tampering with its messages. */
export class Runaway extends Error {}

export class Sandbox {
  #frame = create('iframe', { hidden: true, referrerPolicy: 'no-referrer' });
  #port;
  #watch = setInterval(() => this.#tick(), TICK_MS);
  #ticksLeft = TICKS_TO_START;
  #started = false;
  /** @type {Error | undefined} */
  #stopped;
  /** @type {PromiseWithResolvers<Reply[]> & { replies: Reply[], count: number } | undefined} */
  #asked;
  #lines;
  #log;

  /**
   * @param {string} source
   * @param {(line: Line) => void} [log]
   */
  constructor(source, log) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#lines = source.split('\n').length;
    this.#log = log;
    port1.onmessage = ({ data }) => {
      try {
        this.#hear(data);
      } catch {
        this.close(new Runaway(say('garbled')));
      }
    };
    const start = { script: workerScript, job: { source, logs: !!log } };
    this.#frame.sandbox.add('allow-scripts');
    this.#frame.srcdoc = FRAME;
    this.#frame.addEventListener('load', () => this.#frame.contentWindow?.postMessage(start, '*', [port2]), { once: true });
    document.body.append(this.#frame);
  }

  /**
   * One question at a time. It rejects once the sandbox is closed.
   * @param {Question} question
   */
  async ask(question) {
    if (this.#stopped) throw this.#stopped;
    this.#asked = { ...defer(), replies: [], count: question.games.length };
    if (this.#started) this.#ticksLeft = TICKS_TO_ANSWER;
    this.#port.postMessage(question);
    return this.#asked.promise;
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  close(why = new Error(say('closed'))) {
    clearInterval(this.#watch);
    this.#port.onmessage = null;
    this.#port.close();
    this.#frame.remove();
    this.#stopped ??= why;
    this.#asked?.reject(this.#stopped);
  }

  #tick() {
    if (this.#ticksLeft-- === 0) this.close(this.#started ? new Runaway(say('timedOut')) : new Error(say('noStart')));
  }

  /** @param {Message} message */
  #hear({ replies, log }) {
    const asked = this.#asked;
    if (!this.#started || !asked || replies?.length) this.#ticksLeft = TICKS_TO_ANSWER;
    this.#started = true;
    if (log) this.#log?.({ move: Number(log.move), text: log.text?.toString() });
    if (!asked || !replies) return;
    for (const reply of replies) asked.replies.push(typeof reply === 'string' ? { answer: JSON.parse(reply) } : this.#fault(reply));
    if (asked.replies.length < asked.count) return;
    this.#asked = undefined;
    asked.resolve(asked.replies);
  }

  /** @param {Failure} failure */
  #fault(failure) {
    if ('noFunction' in failure) return { fault: say('noFunction') };
    // A bracket that is never closed is noticed past the last line.
    const line = Math.min(Math.trunc(failure.line ?? 0), this.#lines);
    const exception = `${failure.exception}`;
    return line > 0 ? { fault: atLine(line, exception), mistake: { exception, line } } : { fault: exception };
  }
}

/** Plays one board's games, each in a new sandbox. */
export class Runner {
  /** @type {Sandbox | undefined} */
  #sandbox;

  /**
   * Ends the last game's bot, and gives the next one's.
   * @param {string} source
   * @param {{ log?(line: Line): void, threw?(mistake: Mistake): void }} listener
   * @returns {Bot}
   */
  start(source, { log, threw } = {}) {
    this.stop();
    const sandbox = (this.#sandbox = new Sandbox(source, log));
    return async (board) => {
      const [reply] = await sandbox.ask({ games: [0], boards: [board] });
      if ('answer' in reply) return reply.answer;
      if (!reply.mistake || !threw) throw new Error(reply.fault);
      // Whoever hears of the line can keep it true through edits.
      threw(reply.mistake);
      throw new Error(reply.mistake.exception);
    };
  }

  stop() {
    this.#sandbox?.close();
  }
}
