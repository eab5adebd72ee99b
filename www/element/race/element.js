// <coil-race>: its methods and properties, its life in a page, and the opening of the race that its attributes name.

import { Race, isLoaded, loadCore } from '../../base/core.js';
import { speaker } from '../../base/language.js';
import { defer } from '../../base/scheduler.js';
import { emit } from '../events.js';
import { noticeOf, watchForRetries } from '../failure.js';
import { registry } from '../guests.js';
import { checked, guessParamsBeforeWasm, readOffers, readOptions, readParams, startsByItself } from '../options.js';
import { watchSight } from '../presence.js';
import { adoptEarlyValues, reflect } from '../properties.js';
import { words } from '../words.js';
import { Stadium } from './stadium.js';
import { Track } from './track.js';

/** @import { RaceMethods } from '../../coil.d.ts' */
/** @import { Request } from '../../generated/types.d.ts' */

const CHOOSE_THE_RACE = ['link', 'players', 'size', 'mode', 'foods', 'seed', 'level', 'goal', 'twists'];
const ATTRIBUTES = [...CHOOSE_THE_RACE, 'speed', 'autoplay', 'overlay', 'theme', 'lang', 'look'];

/** @implements {RaceMethods} */
export class RaceElement extends (globalThis.HTMLElement ?? /** @type {never} */ (Object)) {
  static observedAttributes = ATTRIBUTES;

  static {
    reflect(this.prototype, ATTRIBUTES);
  }

  /** @type {import('../options.js').Params | undefined} Those of the link that opened the race. */
  #params;
  /** @type {Request | undefined} What opens the race on screen again. */
  #request;
  #say = speaker(words, () => this.#options.language);
  #stadium = new Stadium(this, { play: () => this.play(), toggle: () => (this.#track.race?.isRunning() ? this.pause() : this.play()), reset: () => this.reset() });
  #track = new Track(this, this.#stadium, { changed: () => this.#show(), failed: (error) => this.#fail(error) });
  /** @type {'stale' | 'opening' | 'open' | 'failed'} How the race that was last asked for stands. */
  #state = 'stale';
  #outcome = defer();
  /** @type {string | undefined} The last one told, since every lane may report the same. */
  #fault;
  /** Counts the openings, so that one which has been overtaken stops. */
  #openings = 0;
  /** @type {AbortController | undefined} */
  #connection;

  get #options() {
    return readOptions(this, this.#params ?? guessParamsBeforeWasm(this));
  }

  get ready() {
    this.#stadium.poster.isWanted = true;
    if (this.#state === 'stale') this.#open();
    return this.#outcome.promise;
  }

  play() {
    if (this.#state === 'open' && this.status().phase === 'over') this.restart();
    this.#after(() => this.#track.run(true));
  }

  pause() {
    this.#after(() => this.#track.run(false));
  }

  restart() {
    this.#open();
  }

  reset() {
    this.#after(() => {
      this.#track.run(false);
      this.#open(this.#request);
    });
  }

  status() {
    void this.ready;
    if (!this.#track.race) throw new Error(this.#stadium.notice?.message ?? this.#say('notReady'));
    return this.#track.race.status();
  }

  /** @param {() => void} call It runs now, or once the race being opened is there. */
  #after(call) {
    const { ready } = this;
    if (this.#state === 'opening') ready.then(call, () => {});
    else call();
  }

  /** @param {Request} [again] That of a race to go back to, in place of what the attributes name. */
  async #open(again) {
    if (this.#openings > 0 && this.#state !== 'opening') this.#outcome = defer();
    const [own, { promise, resolve, reject }, wasRunning] = [++this.#openings, this.#outcome, !!this.#track.race?.isRunning()];
    // A failure is shown and sent as an event, so nobody has to await it.
    promise.catch(() => {});
    [this.#state, this.#stadium.notice, this.#fault] = ['opening', undefined, undefined];
    try {
      if (!isLoaded()) await loadCore();
      if (own !== this.#openings) return;
      const request = again ?? this.#readRequest();
      const params = readParams(request.link, this.#options.language);
      const { language } = checked(readOptions(this, params), this.#say);
      const race = new Race(request, [...registry.starts.keys()], language);
      [this.#params, this.#request] = [params, { ...request, drawnSeed: race.status().seed }];
      await this.#track.lineUp(race, this.#options);
      if (own !== this.#openings) return;
      // Attributes may have been set meanwhile.
      const options = checked(this.#options, this.#say);
      this.#track.configure(options);
      this.#state = 'open';
      this.#track.run(wasRunning || startsByItself(options));
      resolve(undefined);
    } catch (error) {
      if (own !== this.#openings) return;
      this.#state = 'failed';
      reject(new Error(this.#fail(error), { cause: error }));
    }
  }

  /** @returns {Request} */
  #readRequest() {
    return { link: this.getAttribute('link') ?? '', offers: readOffers(this, CHOOSE_THE_RACE), speed: null, pace: null, editable: null, drawnSeed: null };
  }

  /** @param {unknown} error Gives its message. */
  #fail(error) {
    const notice = noticeOf(error, this.#say);
    if (notice.message === this.#fault) return notice.message;
    this.#fault = notice.message;
    // Later, so that a listener added just after the tag hears it.
    queueMicrotask(() => {
      if (emit(this, 'coil-error', { message: notice.message })) this.#stadium.notice = notice;
      this.#show();
    });
    return notice.message;
  }

  #show() {
    this.#stadium.show(this.#track.race?.status(), this.#options, this.#say);
  }

  /** Puts the attributes into effect. A race far from the screen, or behind a poster, waits. */
  #settle() {
    if (!this.isConnected) return;
    if (this.#state === 'stale' && this.#stadium.poster.isDue(this.#options)) this.#open();
    this.#show();
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, before, value) {
    if (before === value) return;
    // Any change may be the one that puts a failure right.
    if (CHOOSE_THE_RACE.includes(name) || this.#state === 'failed') this.#abandon();
    // Attributes that are set together take effect together.
    queueMicrotask(() => {
      if (this.#state === 'open') this.#restyle(name);
      this.#settle();
    });
  }

  /** @param {string} name The attribute that has changed. */
  #restyle(name) {
    try {
      this.#stadium.notice = this.#fault = undefined;
      const options = checked(this.#options, this.#say);
      this.#track.configure(options);
      if (name === 'autoplay' && startsByItself(options)) this.#track.run(true);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Whoever waits for a race that is opening gets the next. */
  #abandon() {
    if (this.#state === 'opening') queueMicrotask(() => this.#open());
    else this.#state = 'stale';
  }

  connectedCallback() {
    adoptEarlyValues(this, ATTRIBUTES);
    this.#stadium.adoptStyles();
    queueMicrotask(() => this.#settle());
    if (this.#connection) return;
    const { signal } = (this.#connection = new AbortController());
    const retry = () => this.#state === 'failed' && this.#open();
    watchSight(this, (isSeen) => this.#track.noteSight(isSeen), signal);
    watchForRetries(this.ownerDocument.defaultView ?? window, { download: retry, guest: retry }, signal);
    this.#stadium.poster.watch(this, () => this.#settle(), signal);
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#connection = undefined;
    // A move within the page is a removal too, and is over by then.
    queueMicrotask(() => {
      if (this.isConnected || this.#state !== 'open') return;
      this.#track.clear();
      this.#state = 'stale';
    });
  }
}
