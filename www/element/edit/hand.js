// Turns a reader's mouse, finger or keys into the session's commands for an edit.

import { ARROWS } from '../../base/keys.js';
import { STEPS, locate } from '../../draw/path.js';
import { Aids } from './aids.js';

/** @import { BotBoard, Command, Editable, Scene } from '../../generated/types.d.ts' */
/** @typedef {{ pageX: number, pageY: number }} Point */

const PRESSES = [' ', 'Enter'];
/** How far a finger may slip in a tap. */
const TAP_PIXELS = 12;

export class Hand {
  aids;
  /** @type {Editable | undefined} */
  editable;
  /** @type {{ id: number, isTap: boolean, onPoster?: Point } | undefined} The pointer that is down. A finger that may yet scroll is only a tap. */
  #pointer;
  /** @type {number | undefined} Where the session was last told that the hand is. */
  #cell;
  /** @type {number | undefined} The cell that the keys are on. */
  #cursor;
  /** Whether the keys edit: from a Tab to the board until Esc or a click. Otherwise they are the page's. */
  #hasKeys = false;
  /** @type {(() => void)[]} What was done to a poster, for when the board is drawn. */
  #early = [];
  #layout;
  #driver;
  #input;
  #say;

  /**
   * @param {import('../layout.js').Layout} layout
   * @param {import('../driver.js').Driver} driver
   * @param {import('../input.js').Input} input
   * @param {import('../words.js').Say} say
   */
  constructor(layout, driver, input, say) {
    this.#layout = layout;
    this.#driver = driver;
    this.#input = input;
    this.#say = say;
    this.aids = new Aids(layout);
    const { surface } = layout;
    surface.addEventListener('pointerdown', (event) => this.#press(event));
    surface.addEventListener('pointermove', (event) => this.#move(event));
    for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) surface.addEventListener(type, (event) => this.#lift(event));
    surface.addEventListener('keydown', (event) => this.#pressKey(event));
    surface.addEventListener('keyup', ({ key }) => PRESSES.includes(key) && this.#driver.scene?.held === null && this.#send('letGo'));
    surface.addEventListener('focus', () => (this.#hasKeys = surface.matches(':focus-visible')));
    surface.addEventListener('blur', () => this.#pointer || this.#leaveKeys());
  }

  /** A person's game has the board while it runs. */
  get isOn() {
    return !!this.editable && !(this.#input.steers && this.#driver.scene?.playing);
  }

  /** @param {boolean} hasSentence Whether the thinking view's sentence is on screen, which need not be said twice. */
  hint(hasSentence) {
    const { scene, explanation, opener } = this.#driver;
    const isOpen = scene ? this.isOn && scene.status.outcome !== 'won' : !opener.failed;
    const withoutWalls = this.editable === 'walls' ? undefined : 'food';
    const possible = scene?.status.mode === 'invincible' ? withoutWalls : this.editable;
    const isSaid = hasSentence && scene?.sealed === explanation?.sentence;
    this.aids.hint(isOpen ? possible : undefined, scene?.sealed && (isSaid ? this.#say('unplayable') : scene.sealed), this.#say);
  }

  /** @param {Scene} scene */
  show(scene) {
    const foods = this.isOn && this.editable !== 'walls' ? [...this.#driver.pieces().foods] : [];
    if (this.#cursor !== undefined && this.#cursor >= scene.status.width * scene.status.height) this.#cursor = undefined;
    this.aids.place(scene, foods, this.#editsByKeys ? this.#cursorIn(scene) : undefined);
    for (const deed of this.#early.splice(0)) deed();
  }

  get #editsByKeys() {
    return this.#hasKeys && this.isOn && !this.#input.steers;
  }

  #leaveKeys() {
    this.#hasKeys = false;
    this.#send('letGo');
  }

  /** @param {Command} command */
  #send(command) {
    if (this.editable) this.#driver.sendNow(command);
  }

  /** @param {() => void} deed */
  #do(deed) {
    if (!this.#layout.isBlank) deed();
    else if (this.#layout.poster.isThere) this.#early.push(deed);
  }

  /** @type {(point: Point) => number} */
  #nearestCell({ pageX, pageY }) {
    const { scrollX, scrollY } = this.#layout.surface.ownerDocument.defaultView ?? window;
    return this.#layout.board.nearestCell({ clientX: pageX - scrollX, clientY: pageY - scrollY });
  }

  /** @param {number} cell */
  #grab(cell, editable = this.editable) {
    this.#cell = this.#cursor = cell;
    if (editable) this.#send({ grab: [cell, editable] });
  }

  /** @param {number} cell */
  #dragTo(cell) {
    if (cell !== this.#cell) this.#send({ dragTo: (this.#cell = this.#cursor = cell) });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { pointerId, pointerType, button, isPrimary, target, pageX, pageY } = event;
    const food = this.aids.foodOf(/** @type {Element} */ (target));
    const isOffTheBoard = !this.#layout.isBlank && food === undefined && this.#layout.board.cellAt(event) === undefined;
    if (!this.isOn || button !== 0 || !isPrimary || isOffTheBoard) return;
    this.#hasKeys = false;
    this.#pointer = { id: pointerId, isTap: pointerType !== 'mouse' && food === undefined && !this.aids.isDrawing };
    if (this.#layout.isBlank) this.#pointer.onPoster = { pageX, pageY };
    if (this.#pointer.isTap) return;
    this.#layout.surface.setPointerCapture(pointerId);
    this.#do(() => {
      this.#grab(food ?? this.#nearestCell({ pageX, pageY }));
      // A food's handle may be larger than its cell, and the food stays until the finger leaves the cell under it.
      this.#cell = this.#nearestCell({ pageX, pageY });
    });
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, pageX, pageY }) {
    if (pointerId !== this.#pointer?.id) return;
    const { isTap, onPoster } = this.#pointer;
    // A poster has no handles. A finger that goes sideways is not scrolling, and takes any food that it came down on.
    if (isTap && onPoster && Math.abs(pageX - onPoster.pageX) > Math.max(TAP_PIXELS, Math.abs(pageY - onPoster.pageY))) {
      this.#pointer.isTap = false;
      if (this.editable !== 'walls') this.#do(() => this.#grab(this.#nearestCell(onPoster), 'food'));
    }
    if (!this.#pointer.isTap) this.#do(() => this.#dragTo(this.#nearestCell({ pageX, pageY })));
  }

  /** @param {PointerEvent} event */
  #lift({ type, pointerId, pageX, pageY }) {
    if (pointerId !== this.#pointer?.id) return;
    if (this.#pointer.isTap && type === 'pointerup') this.#do(() => this.#grab(this.#nearestCell({ pageX, pageY })));
    this.#do(() => this.#send('letGo'));
    this.#pointer = undefined;
  }

  /** @param {Scene} scene It starts on the first food. */
  #cursorIn({ held, cells }) {
    return this.#cursor ?? held ?? (cells.foods.length > 0 ? this.#driver.pieces().foods[0] : 0);
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const [{ scene }, { key }, way] = [this.#driver, event, ARROWS[event.key]];
    if (!scene || !this.#editsByKeys || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!way && !PRESSES.includes(key) && key !== 'Escape') return;
    event.preventDefault();
    if (key === 'Escape') return this.#leaveKeys();
    if (event.repeat && !way) return;
    const [{ width, height }, from] = [scene.status, this.#cursorIn(scene)];
    if (way) {
      const [x, y] = locate(from, scene.status).map((place, axis) => place + STEPS[way][axis]);
      if (x >= 0 && x < width && y >= 0 && y < height) this.#dragTo(y * width + x);
    } else if (scene.held === null) {
      this.#grab(from);
    } else {
      this.#cell = this.#cursor = scene.held;
      this.#send('letGo');
    }
    return this.#tellCursor();
  }

  #tellCursor() {
    const [{ session, scene, explanation }, say] = [this.#driver, this.#say];
    if (!session || !scene) return;
    const { snake, foods, walls } = /** @type {BotBoard} */ (session.board());
    const cell = this.#cursorIn(scene);
    const [x, y] = locate(cell, scene.status);
    const has = (/** @type {number[][]} */ places) => places.some((place) => place[0] === x && place[1] === y);
    const what = cell === scene.held ? 'held' : has(foods) ? 'food' : has(walls) ? 'wall' : has(snake) ? 'snake' : 'floor';
    this.#layout.announcer.say(`${say('cellAt', x + 1, y + 1, say(`${what}Cell`))} ${explanation?.sentence}`);
  }
}
