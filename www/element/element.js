// <coil-snake>: its methods and properties, and its life in a page.

import { pageLink } from '../base/pages.js';
import { ATTRIBUTES, Director } from './director.js';
import { watch } from './presence.js';
import { adoptEarlyValues, reflect } from './properties.js';
import { Stage } from './stage.js';

/** @import { Methods } from '../coil.d.ts' */
/** @import { Direction, Snapshot } from '../generated/types.d.ts' */

const MOST_COUNT = 2 ** 31 - 1;

/** @implements {Methods} */
export class CoilElement extends (globalThis.HTMLElement ?? /** @type {never} */ (Object)) {
  static observedAttributes = ATTRIBUTES;

  static {
    reflect(this.prototype, ATTRIBUTES);
  }

  #stage = new Stage(this);
  #director = new Director(this, this.#stage);
  /** @type {AbortController | undefined} */
  #connection;

  get ready() {
    return this.#director.current().opener.ready;
  }

  /** @param {string | Snapshot} game */
  load(game) {
    return this.#director.load(game);
  }

  play() {
    this.#director.current().opener.after(() => this.#stage.view.input.choose('play'));
  }

  pause() {
    this.#director.current().send('pause');
  }

  step(n = 1) {
    this.#director.current().send({ step: this.#count(n, -MOST_COUNT) });
  }

  /** @param {number} n */
  seek(n) {
    this.#director.current().send({ seek: this.#count(n, 0) });
  }

  restart() {
    this.#director.current().send('restart');
  }

  reset() {
    this.#director.reset();
  }

  /** @type {(direction: Direction, person?: number) => void} */
  steer(direction, person = 0) {
    this.#director.current().send(this.#stage.view.input.steering(direction, this.#count(person, 0)));
  }

  status() {
    return this.#session().status();
  }

  /** @type {Methods['record']} */
  record() {
    return /** @type {never} */ (this.#session().record());
  }

  /** @type {Methods['board']} */
  board() {
    return /** @type {never} */ (this.#session().board());
  }

  snapshot() {
    return this.#session().snapshot();
  }

  seedLink() {
    return this.#address(this.#session().seedLink());
  }

  replayLink() {
    return this.#address(this.#session().replayLink());
  }

  gameLink() {
    const [session, { layers, marks, editable }] = [this.#session(), this.#stage.options];
    return this.#address(session.gameLink(layers, marks, !!editable));
  }

  /** @type {(type: string, ...rest: any[]) => void} */
  addEventListener(type, ...rest) {
    if (type === 'coil-move') this.#stage.events.hearsMoves = true;
    super.addEventListener(type, rest[0], rest[1]);
  }

  /** @type {(n: number, least: number) => number} */
  #count(n, least) {
    if (Number.isNaN(Number(n))) throw new TypeError(this.#stage.say('badCount', String(n)));
    return Math.max(least, Math.min(Math.trunc(n), MOST_COUNT)) | 0;
  }

  /** @param {string} params The game page would refuse cells that are walled off, and the editor shows them. */
  #address(params) {
    return pageLink(params, this.#stage.driver.scene?.sealed ? 'editor.html' : './');
  }

  #session() {
    const { session } = this.#director.current();
    if (!session) throw new Error(this.#stage.view.notice?.message ?? this.#stage.say('notReady'));
    return session;
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, before, value) {
    // Setting the same speed again undoes the one that a reader chose.
    if (before !== value || name === 'speed') this.#director.noteChange(name);
  }

  connectedCallback() {
    adoptEarlyValues(this, ATTRIBUTES);
    this.#stage.view.layout.adoptStyles();
    this.#director.enter();
    if (this.#connection) return;
    const { signal } = (this.#connection = new AbortController());
    watch(this, this.#stage, signal);
    this.#stage.view.layout.poster.watch(this, () => this.#director.settle(), signal);
  }

  disconnectedCallback() {
    // A move within the page is a removal too, and is over by then.
    queueMicrotask(() => this.isConnected || this.#stage.driver.opener.after(() => this.isConnected || this.#director.shelve()));
    this.#connection?.abort();
    this.#connection = undefined;
  }
}
