// <coil-snake>: its attributes, methods and events, and its life in a page.

import { Opening, checkSpeed, linkParams } from '../base/core.js';
import { messageOf, prefersCalm } from '../base/dom.js';
import { LoadError, pageLink } from '../base/download.js';
import { speaker } from '../base/language.js';
import { wake } from '../base/scheduler.js';
import { GAME_ATTRIBUTES } from '../generated/constants.js';
import { Driver } from './driver.js';
import { Events } from './events.js';
import { registry } from './guests.js';
import { OPTIONS, PARTS, guessParams, readOffers, readOptions } from './options.js';
import { watch } from './presence.js';
import { adoptEarlyValues, reflect } from './properties.js';
import { View } from './view.js';
import { words } from './words.js';

/** @import { Methods } from '../coil.d.ts' */
/** @import { Direction, SessionEvent, Snapshot } from '../generated/types.d.ts' */
/** @import { Options, Params } from './options.js' */

const THEMES = ['auto', 'light', 'dark'];
const CHOOSE_THE_GAME = ['link', ...GAME_ATTRIBUTES];
/** A guest that answers sooner than this is never shown as keeping the thinking view waiting. */
const PATIENCE_MS = 250;
const MOST_COUNT = 2 ** 31 - 1;

/** Tells every board whose download failed to try again. */
const downloads = new EventTarget();
const retryDownloads = () => downloads.dispatchEvent(new Event('retry'));

/** @implements {Methods} */
export class CoilElement extends (globalThis.HTMLElement ?? /** @type {never} */ (Object)) {
  static observedAttributes = [...CHOOSE_THE_GAME, ...OPTIONS, 'pace', 'keys', 'best'];

  static {
    reflect(this.prototype, this.observedAttributes);
  }

  /**
   * The parameters of the link that opened the game.
   * @type {Params | undefined}
   */
  #params;
  #options = readOptions(document.createElement('div'), {});
  #say = speaker(words, () => this.#options.language);
  #seen = false;
  #driver = new Driver({
    say: this.#say,
    language: () => this.#options.language,
    isSeen: () => this.#seen,
    repaint: () => this.#repaint(),
    answered: () => this.#paintAnswer(),
    happened: (events) => this.#report(events),
    failed: (error) => this.#fail(error),
  });

  #events = new Events(this, this.#driver);
  #view = new View(this.attachShadow({ mode: 'open', delegatesFocus: true }), this.#driver, this.#say, () => this.#repaint());
  /** The attributes that have changed and not yet taken effect. A first game is still to open. */
  #stale = new Set(['link']);
  /** Whether the newest game was asked for by `load`, and not by attributes. */
  #loaded = false;
  /**
   * The game while the element is out of the page.
   * @type {Snapshot | undefined}
   */
  #shelved;
  /** @type {AbortController | undefined} */
  #connection;
  #dirty = true;
  #paintedAt = 0;
  /** Whether a frame was left unpainted, to wait for a guest's answer. */
  #paintIsOwed = false;

  get ready() {
    return this.#current().opener.ready;
  }

  /** @param {string | Snapshot} game */
  load(game) {
    for (const name of CHOOSE_THE_GAME) this.#stale.delete(name);
    [this.#shelved, this.#loaded] = [undefined, true];
    const { opener } = this.#current();
    this.#open(game);
    return opener.ready;
  }

  play() {
    this.#current().opener.after(() => this.#view.input.play());
  }

  pause() {
    this.#current().send('pause');
  }

  step(n = 1) {
    this.#current().send({ step: this.#count(n, -MOST_COUNT) });
  }

  /** @param {number} n */
  seek(n) {
    this.#current().send({ seek: this.#count(n, 0) });
  }

  restart() {
    this.#current().send('restart');
  }

  /** @param {Direction} direction */
  steer(direction) {
    this.#current().send({ steer: direction });
  }

  status() {
    return this.#session().status(this.#options.language);
  }

  record() {
    return this.#session().record();
  }

  board() {
    return this.#session().board();
  }

  snapshot() {
    return this.#session().snapshot();
  }

  seedLink() {
    return pageLink(this.#session().seedLink());
  }

  replayLink() {
    return pageLink(this.#session().replayLink());
  }

  gameLink() {
    const link = this.#session().gameLink();
    const { marks, layers } = this.#options;
    const shown = layers.trim() ? link.replace(/&overlay$/, `&${new URLSearchParams({ overlay: layers })}`) : link;
    return pageLink(marks ? `${shown}&${new URLSearchParams({ marks })}` : shown);
  }

  /**
   * @param {string} type
   * @param {any[]} rest
   */
  addEventListener(type, ...rest) {
    this.#events.hearsMoves ||= type === 'coil-move';
    super.addEventListener(type, rest[0], rest[1]);
  }

  /**
   * @param {number} n
   * @param {number} least
   */
  #count(n, least) {
    if (Number.isNaN(Number(n))) throw new TypeError(this.#say('badCount', String(n)));
    return Math.max(least, Math.min(Math.trunc(n), MOST_COUNT)) | 0;
  }

  #session() {
    const { session } = this.#current();
    if (!session) throw new Error(this.#view.notice?.message ?? this.#say('notReady'));
    return session;
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, before, value) {
    // Setting the same speed again undoes the one that a reader chose.
    if (before === value && name !== 'speed') return;
    this.#stale.add(name);
    // Attributes that are set together take effect together.
    queueMicrotask(() => this.isConnected && this.#current());
  }

  connectedCallback() {
    adoptEarlyValues(this, CoilElement.observedAttributes);
    if (!this.#driver.session) {
      const [width = 1, height = width] = guessParams(this).size?.match(/\d+/g)?.map(Number) ?? [];
      this.#view.reserve(width, height);
    }
    this.#view.adoptStyles();
    this.#configure();
    this.#connection ??= this.#listen();
    queueMicrotask(() => this.isConnected && this.#current());
  }

  disconnectedCallback() {
    // A move within the page is a removal too, and is over by then.
    queueMicrotask(() => this.isConnected || this.#driver.opener.after(() => this.isConnected || this.#shelve()));
    this.#connection?.abort();
    this.#connection = undefined;
  }

  #shelve() {
    this.#shelved = this.#driver.session?.snapshot() ?? this.#shelved;
    this.#driver.replace(undefined);
    this.#view.release();
  }

  #listen() {
    const connection = new AbortController();
    const { signal } = connection;
    const [driver, view, home] = [this.#driver, this.#view, this.ownerDocument.defaultView ?? window];
    watch(this, view.area, {
      seen: (seen) => {
        this.#seen = view.input.seen = seen;
        if (seen) this.#repaint();
        else driver.sendNow('lookAway');
      },
      lostFocus: () => driver.sendNow('lookAway'),
      resized: (room) => view.resize(room),
      rescaled: () => view.restyle(),
    }, signal);
    view.input.listen(home, signal);
    registry.changes.addEventListener('change', () => driver.opener.retry(), { signal });
    downloads.addEventListener('retry', () => driver.session || driver.opener.retry(), { signal });
    home.addEventListener('online', retryDownloads, { signal });
    return connection;
  }

  /** The driver, with every attribute in effect. */
  #current() {
    const [driver, stale, shelved] = [this.#driver, this.#stale, this.#shelved];
    if (stale.size === 0 && !shelved) return driver;
    [this.#stale, this.#shelved, this.#view.notice] = [new Set(), undefined, undefined];
    this.#configure();
    // Another moment of the same game must not draw another seed.
    const moment = driver.session && stale.size === 1 && stale.has('t') && this.getAttribute('t')?.match(/^\d+$/);
    if (shelved) this.#open(shelved, this.#params);
    // Any change may be the one that puts a failure right.
    if ((driver.opener.failed && !this.#loaded) || (!moment && CHOOSE_THE_GAME.some((name) => stale.has(name)))) {
      this.#loaded = false;
      this.#open(this.getAttribute('link') ?? '');
    } else if (driver.session) {
      driver.opener.after(() => this.#guarded(() => {
        const { speed, pace } = this.#check(this.#options);
        if (stale.has('marks') || stale.has('overlay')) this.#view.showFigure(this.#figure(driver.session, this.#options));
        if (moment) this.seek(Number(moment));
        if (stale.has('speed')) driver.sendNow({ askSpeeds: { speed, pace } });
        if (stale.has('autoplay')) this.#autoplay();
      }));
    }
    return driver;
  }

  /**
   * @param {string | Snapshot} game
   * @param {Params} params Those that go with a snapshot.
   */
  #open(game, params = {}) {
    const [driver, offers, unshelving] = [this.#driver, readOffers(this), params === this.#params];
    const begin = () => {
      if (typeof game !== 'string') return Opening.restore(game, driver.guests, this.#options.language);
      const names = [...OPTIONS, 'pace'];
      params = Object.fromEntries(linkParams(game, names, this.#options.language).map((value, index) => [names[index], value]));
      const { speed, pace, language } = this.#check(readOptions(this, params));
      return Opening.open({ link: game, offers, speed, pace }, driver.guests, language);
    };
    const install = (/** @type {import('../base/core.js').Session} */ session) => {
      const figure = this.#figure(session, readOptions(this, params));
      const [previous, wasPlaying] = [driver.session?.snapshot() ?? null, !!driver.scene?.playing];
      driver.replace(session);
      [this.#params, this.#view.notice] = [params, undefined];
      this.#view.begin();
      this.#view.showFigure(figure);
      this.#configure();
      if (typeof game === 'string') this.#autoplay(wasPlaying && !this.#loaded);
      else driver.sendNow('lookAway');
      if (!unshelving) this.#events.emit('coil-start', { cause: 'open', previous });
    };
    this.#view.notice = driver.guests.awaited = undefined;
    driver.opener.open({ begin, install });
  }

  /** A person's game goes on only if they were playing the last one. */
  #autoplay(wasPlaying = false) {
    const { scene } = this.#driver;
    const wanted = scene?.status.role === 'steering'
      ? wasPlaying && this.#view.input.engaged
      : wasPlaying || (this.#options.autoplay && !prefersCalm());
    if (wanted && !scene?.over) this.#driver.sendNow('play');
  }

  #configure() {
    const options = (this.#options = readOptions(this, this.#params ?? guessParams(this)));
    this.#view.configure(options);
    this.#driver.sendNow({ loop: options.loop });
    this.#driver.sendNow({ explain: options.overlay || options.view.includes('sentence') });
  }

  /** @param {Options} options */
  #check(options) {
    for (const speed of [options.speed, options.pace]) if (speed) checkSpeed(speed, options.language);
    if (!THEMES.includes(options.theme)) throw new Error(this.#say('badTheme', options.theme));
    const stranger = options.view.find((part) => !PARTS.includes(part));
    if (stranger) throw new Error(this.#say('badView', stranger, PARTS.join(', ')));
    return options;
  }

  /**
   * @param {import('../base/core.js').Session | undefined} session
   * @param {Options} options
   */
  #figure(session, { marks, layers, language }) {
    return session?.figure(marks, layers, language);
  }

  /** @param {SessionEvent[]} events */
  #report(events) {
    this.#view.notify(events);
    this.#repaint();
    if (events.some((event) => event.kind === 'started' && event.cause === 'restart')) this.#autoplay();
    this.#events.report(events);
  }

  /** The first painting does not wait to be seen, because Tab and screen readers look ahead. */
  get #isWanted() {
    return this.#seen || (this.isConnected && this.#view.isBlank);
  }

  #repaint() {
    this.#dirty = true;
    if (this.#isWanted) wake(this.#runFrame, this.ownerDocument.defaultView ?? window);
  }

  /** @type {import('../base/scheduler.js').Job} */
  #runFrame = (seconds, deadline) => this.#isWanted && this.#guarded(() => {
    const moving = this.#seen && this.#driver.tick(seconds, deadline);
    this.#paintIsOwed = moving && !!this.#driver.explanation?.awaited && performance.now() < this.#paintedAt + PATIENCE_MS;
    if ((moving || this.#dirty) && !this.#paintIsOwed) this.#paint();
    return moving || this.#dirty;
  });

  #paint() {
    [this.#paintedAt, this.#paintIsOwed] = [performance.now(), false];
    this.#dirty = this.#view.paint();
  }

  #paintAnswer() {
    if (!this.#paintIsOwed || !this.#driver.scene?.status.explaining) return;
    this.#driver.sendNow({ explain: true });
    this.#guarded(() => this.#paint());
  }

  /**
   * One element's failure must not stop the loop that the others share.
   * @param {() => boolean | void} work
   */
  #guarded(work) {
    try {
      return !!work();
    } catch (error) {
      // Showing a failure takes a frame, which may fail in the same way.
      if (messageOf(error) !== this.#view.notice?.message) this.#fail(error);
      return false;
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    const message = error instanceof LoadError ? this.#say(error.fault, error.url) : messageOf(error);
    // A trap leaves that session unusable, so it is dropped without another call.
    if (error instanceof WebAssembly.RuntimeError) this.#driver.session = undefined;
    const notice = (this.#view.notice = { message, retry: error instanceof LoadError ? retryDownloads : undefined });
    this.#driver.sendNow('lookAway');
    this.#repaint();
    // Later, so that a listener added just after the tag hears it.
    queueMicrotask(() => {
      const cancelled = !this.#events.emit('coil-error', { message });
      if (cancelled && this.#view.notice === notice) this.#view.notice = undefined;
    });
    return new Error(message, { cause: error });
  }
}
