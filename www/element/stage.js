// Keeps an element's session, view and events in step, frame by frame, also when one of them fails.

import { messageOf } from '../base/dom.js';
import { speaker } from '../base/language.js';
import { wake } from '../base/scheduler.js';
import { Driver } from './driver.js';
import { Events } from './events.js';
import { noticeOf } from './failure.js';
import { startsByItself } from './options.js';
import { View } from './view.js';
import { words } from './words.js';

/** A guest that answers sooner than this is never shown as keeping the thinking view waiting. */
const PATIENCE_MS = 250;

export class Stage {
  /** @type {import('./words.js').Say} */
  say = speaker(words, () => this.options.language);
  driver = new Driver({
    say: this.say,
    language: () => this.options.language,
    isSeen: () => this.view.input.seen,
    repaint: () => this.#repaint(),
    answered: () => this.#paintAnswer(),
    happened: (events) => this.#report(events),
    failed: (error) => this.#fail(error),
  });

  #host;
  #dirty = true;
  #paintedAt = 0;
  /** Whether a frame was left unpainted, to wait for a guest's answer. */
  #paintIsOwed = false;

  /** @param {import('./element.js').CoilElement} host */
  constructor(host) {
    this.#host = host;
    this.events = new Events(host, this.driver);
    this.view = new View(host, this.driver, this.say, () => this.#repaint());
  }

  get options() {
    return this.view.options;
  }

  /** @param {boolean} seen */
  noteSight(seen) {
    this.view.input.seen = seen;
    if (seen) this.#repaint();
    else this.driver.sendNow('lookAway');
    // A reader who comes back to it is scrolling.
    if (!seen) this.view.hand.aids.draw(false);
  }

  /** A person's game goes on only if they were playing the last one. */
  autoplay(wasPlaying = false) {
    const { scene } = this.driver;
    const wanted = scene?.status.role === 'steering'
      ? wasPlaying && this.view.input.engaged
      : wasPlaying || startsByItself(this.options);
    if (wanted && !scene?.over && !scene?.sealed) this.driver.sendNow('play');
  }

  /** @param {import('../generated/types.d.ts').SessionEvent[]} events */
  #report(events) {
    this.view.notify(events);
    this.#repaint();
    if (events.some((event) => event.kind === 'started' && event.cause === 'restart')) this.autoplay();
    this.events.report(events);
  }

  /** The first painting does not wait to be seen, because Tab and screen readers look ahead. */
  get #isWanted() {
    return this.view.input.seen || (this.#host.isConnected && this.view.layout.isBlank);
  }

  #repaint() {
    this.#dirty = true;
    if (this.#isWanted) wake(this.#runFrame, this.#host.ownerDocument.defaultView ?? window);
  }

  /** @type {import('../base/scheduler.js').Job} */
  #runFrame = (seconds, deadline) => this.#isWanted && this.guarded(() => {
    const moving = this.view.input.seen && this.driver.tick(seconds, deadline);
    this.#paintIsOwed = moving && !!this.driver.explanation?.awaited && performance.now() < this.#paintedAt + PATIENCE_MS;
    if ((moving || this.#dirty) && !this.#paintIsOwed) this.#paint();
    return moving || this.#dirty;
  });

  #paint() {
    [this.#paintedAt, this.#paintIsOwed] = [performance.now(), false];
    this.#dirty = this.view.paint();
  }

  #paintAnswer() {
    if (!this.#paintIsOwed || !this.driver.scene?.status.explaining) return;
    this.driver.sendNow({ explain: true });
    this.guarded(() => this.#paint());
  }

  /**
   * One element's failure must not stop the loop that the others share.
   * @param {() => boolean | void} work
   */
  guarded(work) {
    try {
      return !!work();
    } catch (error) {
      // Showing a failure takes a frame, which may fail in the same way.
      if (messageOf(error) !== this.view.notice?.message) this.#fail(error);
      return false;
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    // A trap leaves that session unusable, so it is dropped without another call.
    if (error instanceof Error && error.name === 'RuntimeError') this.driver.session = undefined;
    const notice = (this.view.notice = noticeOf(error, this.say));
    const { message } = notice;
    this.driver.sendNow('lookAway');
    this.#repaint();
    // Later, so that a listener added just after the tag hears it.
    queueMicrotask(() => {
      const cancelled = !this.events.emit('coil-error', { message });
      if (cancelled && this.view.notice === notice) this.view.notice = undefined;
    });
    return new Error(message, { cause: error });
  }
}
