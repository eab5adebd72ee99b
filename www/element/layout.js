// The element's shadow tree: its parts, its styles, and the room that the board and the card take.

import { create, update } from '../base/dom.js';
import { Board } from '../draw/board.js';
import { Probe, dress } from '../draw/palette.js';
import { outfitOf } from '../draw/wardrobe.js';
import { Announcer } from './announcer.js';
import { Card } from './card.js';
import { Controls } from './controls.js';
import { Hud } from './hud.js';
import { IN_PLACE, boxOf, place } from './placement.js';
import { Poster } from './poster.js';
import css from './style.css?text';
import { adoptStyles } from './styles.js';
import { Thinking } from './thinking.js';

/** @import { Command, Scene, Scenery } from '../generated/types.d.ts' */

/** By a board narrower than this, the card is set small. */
const TIGHT_PIXELS = 340;
const [RECAP_CELLS, TAG_CELLS] = [6, 7];

export class Layout {
  board = new Board();
  card = new Card();
  announcer = new Announcer();
  /** Says that the board is showing the last turns again. */
  replaying = create('div', { className: 'replaying', hidden: true });
  surface = create('div', { className: 'surface', tabIndex: -1, role: 'application' }, this.board.node);
  poster = new Poster();
  area = create('div', { className: 'area' }, create('div', { className: 'spacer' }), this.poster.node, this.surface);
  /** Under a board that may be edited. */
  bar = create('div', { className: 'row bar', part: 'edit' });
  root = create('div', { className: 'root empty' });
  /** The size of `area`. */
  room = { width: 0, height: 0 };
  /** The proportions of the first board, which the poster's are taken to be. @type {number | undefined} */
  #posterAspect;
  #dock = create('div', { className: 'dock' });
  #pad = create('div', { className: 'pad' }, create('slot', { name: 'pad' }));

  /**
   * @param {HTMLElement} host
   * @param {{ choose(command: Command): void, toggleOverlay(): void, reset(): void, repaint(): void, restyle(): void }} actions
   */
  constructor(host, { choose, toggleOverlay, reset, repaint, restyle }) {
    const focus = () => this.surface.focus({ preventScroll: true });
    this.shadow = host.attachShadow({ mode: 'open', delegatesFocus: true });
    this.hud = new Hud(choose, reset);
    this.hud.node.append(this.card.echo);
    this.board.node.append(this.replaying);
    this.controls = new Controls(choose, toggleOverlay, focus);
    this.thinking = new Thinking(choose, repaint);
    this.probe = new Probe(restyle);
    // The board comes first, because that is where the element's focus lands.
    const beneath = create('div', { className: 'beneath' }, this.hud.under, this.hud.near, this.bar);
    const parts = [this.area, this.card.node, this.hud.node, beneath, this.controls.node, this.thinking.node, this.#dock];
    this.root.append(create('div', { className: 'layout' }, ...parts, this.#pad, this.probe.node), this.probe.backdrop, this.announcer.node);
    this.shadow.append(create('div', { className: 'sizer' }), this.root);

    for (const type of ['focusin', 'focusout']) this.root.addEventListener(type, repaint);
    this.root.addEventListener('contextrestored', restyle, true);
    // After a click, Space must mean pause and not that button again.
    this.root.addEventListener('click', (event) => {
      const button = /** @type {Element} */ (event.target).closest('button');
      if (button && (event.detail > 0 || button.matches('.card *, .swap, .reset'))) focus();
    }, true);
  }

  get isBlank() {
    return this.root.matches('.empty');
  }

  adoptStyles() {
    adoptStyles(this.shadow, css);
  }

  /** @param {import('./options.js').Options} options */
  configure({ controls, overlay, language, theme, view, isFigure, look, ghost, editable }) {
    dress(this.root, outfitOf(look));
    this.board.ghostName = ghost;
    this.root.lang = language;
    Object.assign(this.root.dataset, { theme, view: view.join(' ') });
    this.root.classList.toggle('with-controls', controls);
    this.root.classList.toggle('with-panel', overlay && !isFigure);
    this.root.classList.toggle('figure', isFigure);
    this.root.classList.toggle('editable', !!editable);
    this.surface.tabIndex = editable ? 0 : -1;
    // On the board they would cover cells that a reader may want.
    const home = editable && isFigure ? this.bar : this.hud.node;
    if (this.hud.buttons.parentNode !== home) home.append(this.hud.buttons);
  }

  /** The poster goes on holding the board's room when it is hidden, so that the page does not shift. */
  placePoster() {
    if (this.isBlank || !this.poster.isThere) this.root.classList.toggle('postered', this.poster.isThere);
    // A slider shows, but has no range until the game is there. A press on it asks for that.
    this.controls.track.inert = this.thinking.node.inert = this.isBlank;
  }

  /** Another game has been named than the one that the poster shows. */
  outdatePoster() {
    [this.poster.isWanted, this.#posterAspect] = [true, 0];
  }

  /** @param {{ width: number, height: number }} grid Its shape is the room kept for the board, where the host sets no height. */
  reserve({ width, height }) {
    this.root.style.setProperty('--aspect', `${width / height}`);
  }

  /** @type {(scene: Scene, walls: Scenery, palette: import('../draw/palette.js').Palette, turnable: boolean) => void} */
  fit(scene, walls, palette, turnable) {
    const aspect = scene.status.width / scene.status.height;
    if ((this.#posterAspect ??= aspect) !== aspect) this.root.classList.remove('postered');
    this.reserve(scene.status);
    this.board.fit(scene, walls, { ...this.room, bare: this.root.matches('.figure'), turnable }, palette);
    for (const { fruit } of [this.hud, this.card]) fruit.draw(palette);
    this.root.style.setProperty('--board-width', `${this.board.box.width}px`);
    this.root.classList.toggle('tight', this.board.box.width < TIGHT_PIXELS);
    this.root.classList.remove('empty');
    this.placePoster();
  }

  /**
   * The room outside the board's area that the card may take, the least missed first. It holds no button.
   * @param {boolean} passing Whether the game goes on.
   */
  #docks(passing) {
    const [area, dock, buttons] = [this.area, this.#dock, this.controls.node.lastChild].map((node) => boxOf(/** @type {HTMLElement} */ (node)));
    // A person's controls have no timeline, which leaves a strip above their buttons.
    const [y, controls] = [area.y + area.height - 8, boxOf(this.controls.node)];
    const strip = { ...area, y, height: controls.y + controls.height - buttons.height + 2 - y };
    return passing && this.root.matches('.personal') && controls.y > y ? [dock, strip] : [dock];
  }

  /** @type {(driver: import('./driver.js').Driver, aside: boolean) => void} */
  placeCard(driver, aside) {
    const [card, { scene, explanation }] = [this.card.node, driver];
    update(card.style, { visibility: aside ? 'hidden' : '' });
    if (card.hidden || aside) return this.board.makeRoom(IN_PLACE);
    const area = boxOf(this.area);
    const inLayout = (/** @type {import('./placement.js').Box} */ box) => ({ ...box, x: box.x + area.x, y: box.y + area.y });
    const route = explanation?.marks.flatMap(({ layer, cells }) => (layer === 'route' ? cells : [])) ?? [];
    const pieces = scene && driver.pieces();
    const boxOfCell = (/** @type {number} */ cell) => inLayout(this.board.boxOf(cell));
    // What a head has hit, or is about to, is beside it. So is its name.
    const reach = this.board.names.length > 0 ? TAG_CELLS : 1;
    const around = (/** @type {import('./placement.js').Box} */ { x, y, width, height }) => (
      { x: x - reach * width, y: y - height, width: (2 * reach + 1) * width, height: 3 * height }
    );
    const heads = pieces?.snakes.toSorted((a, b) => Number(b.crashed) - Number(a.crashed)).map(({ trail }) => around(boxOfCell(trail[0]))) ?? [];
    // The end of a round is shown again, on the cells that the heads have just left.
    const others = scene?.versus ? pieces?.snakes.flatMap(({ trail }) => [...trail.subarray(1, RECAP_CELLS)]) : !scene?.over && pieces?.foods;
    // A fight that goes on under the card may come to any cell.
    const cells = card.matches('.behind') ? [inLayout(this.board.box)] : [...heads, ...[...others || [], ...route].map(boxOfCell)];
    const passing = card.matches('.waiting, .countdown, .idle, .paused, .loading');
    const board = scene && !this.isBlank ? inLayout(this.board.box) : undefined;
    const docks = this.#docks(passing);
    return this.board.makeRoom(place(card, { docks, area: board ? area : { ...boxOf(this.root), x: 0, y: 0 }, board, cells, passing }));
  }
}
