// Whose keys and swipes are: the game's only while a person has chosen to play it and can see it.

import { ARROWS, LATE_MS, characterOf } from '../base/keys.js';
import { listenForSwipes } from './swipes.js';

/** @import { Command, Direction, Scene } from '../generated/types.d.ts' */

/**
 * Arrows go by what they mean, and WASD by its place on the keyboard. Of two people, the first has WASD.
 * @type {Record<string, Direction | undefined>}
 */
const DIRECTIONS = { ...ARROWS, KeyW: 'U', KeyD: 'R', KeyS: 'D', KeyA: 'L' };
/** @type {Record<Direction, Direction>} What each way on the screen is on a board that has been turned. */
const ON_ITS_SIDE = { U: 'R', R: 'D', D: 'L', L: 'U' };
const NOTHING = () => {};

export class Input {
  seen = false;
  /** Whether the page is given over to the game, so that all of its keys count. */
  hearsPage = false;
  /** Whether the keys of the controls work. */
  controls = false;
  /** Whether the board is drawn a quarter turn to the left. */
  turned = false;
  endedAt = -Infinity;
  #chosen = false;
  /**
   * The keys that are down and were the game's.
   * @type {Set<string>}
   */
  #taken = new Set();
  #driver;
  #toggleOverlay;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} surface
   * @param {import('./driver.js').Driver} driver
   * @param {() => void} toggleOverlay
   */
  constructor(host, surface, driver, toggleOverlay) {
    this.#driver = driver;
    this.#toggleOverlay = toggleOverlay;
    host.addEventListener('keydown', (event) => this.hearsPage || this.#press(event));
    host.addEventListener('keyup', (event) => this.#taken.delete(event.code) && event.stopPropagation());
    host.addEventListener('focusout', ({ relatedTarget }) => {
      if (!this.hearsPage && !host.contains(/** @type {Node} */ (relatedTarget))) driver.sendNow('lookAway');
    });
    listenForSwipes(surface, () => this.steers, (way, person) => driver.sendNow(this.steering(way, person)));
  }

  /** @type {(way: Direction, person: number) => Command} `way` is as it is seen. */
  steering(way, person) {
    return { steerAs: [person, this.turned ? ON_ITS_SIDE[way] : way] };
  }

  /** @param {boolean} turned Every key then means another way, so a person's game must not run on. */
  turn(turned) {
    if (turned !== this.turned && this.#driver.scene?.status.phase === 'running') queueMicrotask(() => this.#driver.sendNow('lookAway'));
    this.turned = turned;
  }

  get engaged() {
    return this.#chosen || this.hearsPage;
  }

  /** Whether a person is at the keys, or can take the game back with one. */
  get steers() {
    const scene = this.#driver.scene;
    return this.engaged && !scene?.over && (scene?.status.role === 'steering' || scene?.status.role === 'handedOver');
  }

  /** Whether a person's game has only just ended under their fingers. */
  get isLate() {
    const scene = this.#driver.scene;
    return this.engaged && !!scene?.over && scene.status.personal && performance.now() < this.endedAt + LATE_MS;
  }

  /**
   * @param {Window} home
   * @param {AbortSignal} signal
   */
  listen(home, signal) {
    home.addEventListener('keydown', (event) => this.hearsPage && this.#press(event), { signal });
  }

  /**
   * Sends a command that someone chose. If it leaves them with a game to play, the keys are the game's.
   * @param {Command} command
   */
  choose(command) {
    this.#driver.sendNow(command);
    const role = this.#driver.scene?.status.role;
    this.#chosen ||= role === 'steering' || role === 'handedOver';
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const { scene } = this.#driver;
    if (!scene || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest('dialog, select, textarea, [contenteditable], input:not([type=range])')) return;
    const action = this.#actionFor(event, scene, target) ?? (event.repeat && this.#taken.has(event.code) ? NOTHING : undefined);
    if (!action) return void this.#taken.delete(event.code);
    event.preventDefault();
    event.stopPropagation();
    this.#taken.add(event.code);
    if (!event.repeat || /[,.]/.test(characterOf(event) ?? '')) action();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Scene} scene
   * @param {Element} target
   * @returns {(() => void) | undefined}
   */
  #actionFor(event, { over, status }, target) {
    if (!this.seen && !this.hearsPage) return undefined;
    const [steer, character] = [DIRECTIONS[event.key] ?? DIRECTIONS[event.code], characterOf(event)];
    const late = this.isLate;
    const send = (/** @type {Command} */ command) => () => this.choose(command);
    if (event.key === ' ' || event.key === 'Enter') {
      if (event.isComposing || target.matches('button, a, summary')) return undefined;
      if (late) return NOTHING;
      return event.key === 'Enter' || (this.engaged && !over) ? send('toggle') : undefined;
    }
    if (steer && !target.matches('input') && (this.steers || late)) return send(this.steering(steer, event.key.startsWith('Arrow') ? 1 : 0));
    if (event.key === 'Escape' && this.#chosen && !this.hearsPage) {
      return () => {
        this.#driver.sendNow('pause');
        this.#chosen = false;
      };
    }
    if (character === 'h' && this.steers) return send(status.role === 'steering' ? 'handOver' : 'takeOver');
    if (!this.controls) return undefined;
    if (character === 't') return this.#toggleOverlay;
    const stepping = (character === ',' || character === '.') && status.role !== 'steering';
    return stepping ? send({ step: character === ',' ? -1 : 1 }) : undefined;
  }
}
