// <coil-snake>: its attributes, its methods, and its life in a page.

import { checkSpeed, namesAGame } from '../shared/core.js';
import { LoadError, pageLink } from '../shared/download.js';
import { messageOf } from '../shared/dom.js';
import { pressKey } from './input.js';
import { speaker } from '../shared/language.js';
import { GAME_ATTRIBUTES, OPTIONS, guessParams, isOn, readOptions } from './options.js';
import { wake } from '../shared/scheduler.js';
import { Stage, calm } from './stage.js';
import { View } from './view.js';
import { words } from './words.js';

/** @import { CoilSnake } from '../coil.d.ts' */
/** @typedef {{ stage: Stage, view: View, pressKey(event: KeyboardEvent): void, namesAGame: typeof namesAGame }} Backstage */

const THEMES = ['auto', 'light', 'dark'];

/** @implements {CoilSnake} */
export class CoilElement extends HTMLElement {
  static observedAttributes = ['link', ...GAME_ATTRIBUTES, ...OPTIONS];

  #say = speaker(words, () => (this.#chinese ? 'zh-Hans' : 'en'));
  #chinese = false;
  #stage = new Stage({
    options: (params) => readOptions(this, params),
    check: (options) => this.#check(options),
    chinese: () => this.#chinese,
    changed: () => this.#changed(),
    failed: (error) => this.#fail(error),
    emit: (type, detail) => this.#emit(type, detail),
  });

  #view = new View(this.attachShadow({ mode: 'open', delegatesFocus: true }), this.#stage, this.#say, () => this.#changed());
  /** The attributes that have changed and not yet taken effect. A first game is still to open. */
  #stale = new Set(['link']);
  /**
   * The game while the element is out of the page.
   * @type {import('./loading.js').Snapshot | undefined}
   */
  #shelved;
  /**
   * Ends all that listens on the element's behalf.
   * @type {AbortController | undefined}
   */
  #connection;
  #onScreen = false;
  #dirty = true;
  /** @type {object | undefined} */
  #configuredFor;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => pressKey(event, this.#stage, this.#view));
    this.addEventListener('focusout', () => this.#view.host || this.#stage.lookAway());
  }

  /**
   * The way in for the game page, which is built with the element. It may change in any release.
   * @returns {Backstage}
   */
  [Symbol.for('coil.backstage')]() {
    this.#stale.delete('link');
    return { stage: this.#stage, view: this.#view, namesAGame, pressKey: (event) => pressKey(event, this.#stage, this.#view) };
  }

  get ready() {
    return this.#current().opener.ready;
  }

  play() {
    this.#current().play();
  }

  pause() {
    this.#current().pause();
  }

  step(n = 1) {
    this.#current().step(this.#count(n));
  }

  /** @param {number} n */
  seek(n) {
    this.#current().seek(this.#count(n));
  }

  restart() {
    this.#current().restart();
  }

  record() {
    this.#session();
    return this.#stage.record();
  }

  seedLink() {
    return pageLink(this.#session().seedLink());
  }

  replayLink() {
    return pageLink(this.#session().replayLink());
  }

  /** @param {number} n */
  #count(n) {
    if (Number.isNaN(Number(n))) throw new TypeError(this.#say('badCount', String(n)));
    return Math.trunc(n);
  }

  #session() {
    const { session } = this.#current();
    if (!session) throw new Error(this.#view.notice ?? this.#say('notReady'));
    return session;
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, before, value) {
    if (before === value) return;
    this.#stale.add(name);
    // Attributes that are set together take effect together.
    queueMicrotask(() => this.isConnected && this.#current());
  }

  connectedCallback() {
    if (!this.#stage.session) {
      const [width = 1, height = width] = guessParams(this).size?.match(/\d+/g)?.map(Number) ?? [];
      this.#view.reserve(width, height);
    }
    this.#configure();
    this.#connection ??= this.#listen();
    queueMicrotask(() => this.isConnected && this.#current());
  }

  disconnectedCallback() {
    // A move within the page is a removal too, and is over by then.
    queueMicrotask(() => {
      if (!this.isConnected) this.#stage.opener.after(() => this.isConnected || this.#shelve());
    });
    this.#stage.lookAway();
    this.#connection?.abort();
    this.#connection = undefined;
  }

  #shelve() {
    this.#shelved = this.#stage.snapshot() ?? this.#shelved;
    this.#stage.release();
    this.#view.release();
  }

  #listen() {
    const connection = new AbortController();
    const { signal } = connection;
    const sight = new IntersectionObserver((entries) => {
      this.#onScreen = !!entries.at(-1)?.isIntersecting;
      if (this.#onScreen) this.#changed();
      else this.#stage.lookAway();
    });
    const size = new ResizeObserver(([{ contentRect }]) => this.#view.resize(contentRect));
    sight.observe(this);
    size.observe(this.#view.area);
    signal.onabort = () => {
      this.#onScreen = false;
      sight.disconnect();
      size.disconnect();
    };
    addEventListener('blur', () => this.#stage.lookAway(), { signal });
    // Zooming changes the pixel ratio, even where it leaves the element's size alone.
    addEventListener('resize', () => this.#changed(), { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#stage.lookAway() : this.#changed()), { signal });
    return connection;
  }

  /** The stage, with every attribute in effect. */
  #current() {
    const [stage, stale, shelved] = [this.#stage, this.#stale, this.#shelved];
    if (stale.size === 0 && !shelved) return stage;
    [this.#stale, this.#shelved, this.#view.notice] = [new Set(), undefined, undefined];
    this.#configure();
    if (shelved) stage.open(shelved.order, shelved);
    // Any change may be the one that puts a failure right.
    if ((stage.opener.failed && !this.#view.host) || ['link', ...GAME_ATTRIBUTES].some((name) => stale.has(name))) {
      stage.open({ link: this.getAttribute('link') ?? '', offers: this.#offers() });
    } else if (stage.session && stage.opener.progress === undefined) {
      this.#guarded(() => {
        stage.chooseSpeed(stale.has('speed') ? '' : stage.chosenSpeed);
        if (stale.has('autoplay') && stage.options.autoplay && !calm.matches && !stage.frame?.steered) stage.play();
      });
    }
    return stage;
  }

  #offers() {
    const offers = GAME_ATTRIBUTES.map((name) => [name, this.getAttribute(name) ?? '']);
    return offers.filter(([name, value]) => (name === 'bold' ? isOn(this.getAttribute(name)) : value.trim()));
  }

  #configure() {
    const { order } = this.#stage;
    const options = readOptions(this, order.params ?? guessParams(this));
    [this.#configuredFor, this.#chinese] = [order, options.chinese];
    this.#view.configure(options);
  }

  /** @param {import('./options.js').Options} options */
  #check({ speed, theme, chinese }) {
    if (speed) checkSpeed(speed, chinese);
    if (!THEMES.includes(theme)) throw new Error(this.#say('badTheme', theme));
  }

  /** The first painting does not wait to be seen, because Tab and screen readers look ahead. */
  get #isWanted() {
    return this.#onScreen || (this.isConnected && this.#view.isBlank);
  }

  #changed() {
    this.#dirty = true;
    if (this.#configuredFor !== this.#stage.order) {
      this.#view.notice = undefined;
      this.#configure();
    }
    if (this.#isWanted) wake(this.#runFrame);
  }

  /** @type {import('../shared/scheduler.js').Job} */
  #runFrame = (seconds, deadline) => this.#isWanted && !document.hidden && this.#guarded(() => {
    const moving = this.#onScreen && this.#stage.tick(seconds, deadline);
    if (this.#dirty) this.#dirty = this.#view.paint(deadline);
    return moving || this.#dirty;
  });

  /**
   * One element's failure must not stop the loop that the others share.
   * @param {() => boolean | void} work
   */
  #guarded(work) {
    try {
      return !!work();
    } catch (error) {
      // Showing a failure takes a frame, which may fail in the same way.
      if (messageOf(error) !== this.#view.notice) this.#fail(error);
      return false;
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    const message = error instanceof LoadError ? this.#say(error.fault, error.url) : messageOf(error);
    // A trap leaves that session unusable, and painting it would only fail again.
    if (error instanceof WebAssembly.RuntimeError) this.#stage.session = this.#stage.frame = undefined;
    this.#view.notice = message;
    this.#stage.lookAway();
    this.#changed();
    // Later, so that a listener added just after the tag hears it.
    queueMicrotask(() => this.#emit('coil-error', { message }));
    return new Error(message, { cause: error });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
