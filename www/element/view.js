// The element's shadow tree: it lays the parts out and paints them from the session, which it never changes.

import { create, prefersCalm, update } from '../base/dom.js';
import { Board } from '../draw/board.js';
import { LOOK } from '../draw/look.js';
import { COLOUR_PROPERTIES, Probe } from '../draw/palette.js';
import { chosenOf } from '../draw/sketch.js';
import { Announcer } from './announcer.js';
import { Card, contentFor } from './card.js';
import { Controls } from './controls.js';
import { Hud } from './hud.js';
import { Input } from './input.js';
import { boxOf, place } from './placement.js';
import css from './style.css?text';
import { Thinking } from './thinking.js';

/** @import { Explanation, Figure, Scene, SessionEvent } from '../generated/types.d.ts' */
/** @import { Session } from '../base/core.js' */
/** @import { Palette } from '../draw/palette.js' */

/** By a board narrower than this, the card is set small. */
const TIGHT_PIXELS = 340;
const NO_NEWS = { changed: false, moves: 0, ate: false, nearMiss: false, ended: false };

/**
 * A constructed sheet belongs to one document.
 * @type {WeakMap<Document, CSSStyleSheet>}
 */
const sheets = new WeakMap();

export class View {
  /**
   * What went wrong, until it is closed or put right.
   * @type {{ message: string, retry?: () => void } | undefined}
   */
  notice;
  input;

  #driver;
  #say;
  #repaint;
  #shadow;
  #board = new Board();
  #card = new Card();
  #announcer = new Announcer();
  #spacer = create('div', { className: 'spacer' });
  #surface = create('div', { className: 'surface', tabIndex: -1, role: 'application' }, this.#board.node);
  area = create('div', { className: 'area' }, this.#spacer, this.#surface);
  #dock = create('div', { className: 'dock' });
  #root = create('div', { className: 'root empty' });
  #probe = new Probe(() => this.restyle());
  #hud;
  #controls;
  #thinking;

  /** @type {Partial<import('./options.js').Options>} */
  #options = {};
  /**
   * Dropped whenever what is drawn only now and then must be drawn again.
   * @type {Palette | undefined}
   */
  #palette;
  #room = { width: 0, height: 0 };
  /** @type {Figure | undefined} */
  #figure;
  /** Whether a tap has put the card aside. */
  #peeking = false;
  /** What has happened since the last painting. */
  #news = { ...NO_NEWS, changed: true };

  /**
   * @param {ShadowRoot} shadow
   * @param {import('./driver.js').Driver} driver
   * @param {import('./words.js').Say} say
   * @param {() => void} repaint
   */
  constructor(shadow, driver, say, repaint) {
    this.#shadow = shadow;
    this.#driver = driver;
    this.#say = say;
    this.#repaint = repaint;
    const host = /** @type {HTMLElement} */ (shadow.host);
    const toggleOverlay = () => host.setAttribute('overlay', this.#options.overlay ? 'false' : '');
    this.input = new Input(host, this.#root, driver, toggleOverlay);
    this.#hud = new Hud(this.#choose);
    this.#controls = new Controls(this.#choose, toggleOverlay, () => this.#focus());
    this.#thinking = new Thinking(repaint);
    // The board comes first, because that is where the element's focus lands.
    const parts = [this.area, this.#card.node, this.#hud.node, this.#hud.under, this.#controls.node, this.#thinking.node, this.#dock];
    const pad = create('div', { className: 'pad' }, create('slot', { name: 'pad' }));
    const layout = create('div', { className: 'layout' }, ...parts, pad, this.#probe.node);
    this.#root.append(layout, this.#probe.backdrop, this.#announcer.node);
    shadow.append(create('div', { className: 'sizer' }), this.#root);

    for (const type of ['focusin', 'focusout']) this.#root.addEventListener(type, repaint);
    this.#root.addEventListener('contextrestored', () => this.restyle(), true);
    new ResizeObserver(() => this.#placeCard()).observe(this.#card.node);
    const { stepper } = this.#thinking;
    this.#surface.onpointermove = (event) => stepper.point(this.#board.cellAt(event));
    this.#surface.onpointerleave = ({ pointerType }) => pointerType === 'mouse' && stepper.point(undefined);
    this.#surface.onclick = (event) => this.#tap(event);
    // After a click, Space must mean pause and not that button again.
    this.#root.addEventListener('click', (event) => {
      const button = /** @type {Element} */ (event.target).closest('button');
      if (button && (event.detail > 0 || button.matches('.card *, .swap'))) this.#focus();
    }, true);
  }

  /** @param {import('../generated/types.d.ts').Command} command */
  #choose = (command) => this.input.choose(command);

  get isBlank() {
    return this.#root.matches('.empty');
  }

  #focus() {
    this.#surface.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const { scene } = this.#driver;
    if (!scene) return;
    const { phase, role } = scene.status;
    if (phase === 'over' || role === 'lesson') this.#peeking = !this.#peeking;
    else if (this.#options.overlay && phase === 'paused' && role !== 'steering') this.#thinking.stepper.point(this.#board.cellAt(event));
    // A swipe that was too short must not pause the game.
    else if (!(this.input.steers && scene.playing)) this.#choose('toggle');
    this.#placeCard();
  }

  adoptStyles() {
    const { ownerDocument } = this.#shadow;
    let sheet = sheets.get(ownerDocument);
    if (!sheet) {
      sheets.set(ownerDocument, (sheet = new (ownerDocument.defaultView ?? window).CSSStyleSheet()));
      sheet.replaceSync(`${css}.root{${COLOUR_PROPERTIES}}`);
    }
    this.#shadow.adoptedStyleSheets = [sheet];
  }

  /** @param {import('./options.js').Options} options */
  configure(options) {
    const { controls, overlay, language, theme, hearsPage, view } = options;
    const lookOf = (/** @type {Partial<typeof options>} */ each) => `${[each.language, each.theme, each.controls, each.overlay, each.view]}`;
    const restyled = lookOf(options) !== lookOf(this.#options);
    this.#options = options;
    Object.assign(this.input, { controls, hearsPage });
    this.#root.lang = language;
    this.#root.dataset.theme = theme;
    this.#root.classList.toggle('with-controls', controls);
    this.#root.classList.toggle('with-panel', overlay && view.length === 0);
    this.#root.classList.toggle('figure', view.length > 0);
    this.#root.dataset.view = view.join(' ');
    if (restyled) this.restyle();
  }

  /** @param {Figure | undefined} figure */
  showFigure(figure) {
    this.#figure = figure;
    this.#board.annotations = figure?.annotations ?? [];
    this.restyle();
  }

  get #isFigure() {
    return !!this.#options.view?.length;
  }

  /**
   * The part of an explanation that `overlay` asks to see on the board.
   * @param {Explanation} explanation
   * @param {Scene} scene
   * @returns {Explanation}
   */
  #chosenOf(explanation, { status }) {
    if (!status.explaining) return explanation;
    const figure = this.#options.overlay && this.#figure ? this.#figure : { layers: [], search: false };
    return { ...explanation, sketch: chosenOf(explanation.sketch, figure) };
  }

  /**
   * Reserves the board's room, which matters where the host sets no height.
   * @param {number} width
   * @param {number} height
   */
  reserve(width, height) {
    this.#root.style.setProperty('--aspect', `${width / height}`);
  }

  /** @param {{ width: number, height: number }} room */
  resize({ width, height }) {
    this.#room = { width, height };
    this.restyle();
  }

  restyle() {
    this.#palette = undefined;
    this.#repaint();
  }

  /** Another game has taken the board. */
  begin() {
    this.#news = { ...NO_NEWS, changed: true };
    this.#peeking = false;
    this.#thinking.stepper.reset();
    this.restyle();
  }

  release() {
    this.#board.release();
    this.restyle();
  }

  /** @param {SessionEvent[]} events */
  notify(events) {
    for (const event of events) {
      if (event.kind === 'started') this.begin();
      if (event.kind === 'moved') this.#news.moves += Math.abs(event.to - event.from);
      if (event.kind === 'ate') this.#news.ate = true;
      if (event.kind === 'nearMiss') this.#news.nearMiss = true;
      if (event.kind === 'ended') this.input.noteEnd();
      this.#news.ended ||= event.kind === 'ended';
    }
    this.#news.changed = true;
  }

  /** Returns whether an effect has more to show. */
  paint() {
    const { session, scene, explanation: whole } = this.#driver;
    const [news, restyled] = [this.#news, !this.#palette];
    const palette = (this.#palette ??= this.#probe.read());
    if (!session || !scene || !whole) {
      if (this.#card.show(this.#interruption()) || restyled) this.#placeCard();
      return false;
    }
    this.#news = { ...NO_NEWS };
    const explanation = this.#chosenOf(whole, scene);
    if (restyled) this.#fit(scene, session, palette);
    if (news.changed || restyled) this.#showParts(scene, explanation, session, palette);

    const { status, playing } = scene;
    const drawn = this.#thinking.stepper.show(explanation.sketch, status.moves, !!this.#options.overlay && !playing, this.#say);
    const pieces = this.#driver.pieces();
    // Any faster, sliding and feedback on each meal would be a blur.
    const [lively, slow] = [!prefersCalm(), status.rate <= LOOK.fastestSlide];
    if (lively && news.ended) this.#board.celebrate(status.outcome, scene, pieces);
    else if (lively && slow && news.ate && news.moves === 1) this.#board.celebrate('meal', scene, pieces);
    else if (lively && news.nearMiss) this.#board.celebrate('nearMiss', scene, pieces);
    this.#board.draw(scene, { ...pieces, slide: lively && slow ? pieces.slide : 1 }, palette, drawn);

    const focused = this.input.hearsPage || !!this.#shadow.activeElement;
    const around = { hearsKeys: focused, bare: !this.#options.controls && !this.#options.overlay, figure: this.#isFigure };
    const isNewCard = this.#card.show(this.#interruption() ?? contentFor(scene, this.#say, this.#choose, around));
    if (isNewCard) this.#peeking = false;
    if (isNewCard || restyled || (news.changed && !this.#card.node.hidden)) this.#placeCard();
    this.#root.classList.toggle('steering', this.input.steers && playing);
    if (this.input.engaged || focused) {
      const [card, bearing] = [isNewCard ? this.#card.text : undefined, () => session.bearing(this.#root.lang)];
      this.#announcer.tell(scene, this.#say, { moved: news.moves > 0, ate: news.ate, card, sentence: explanation.sentence, bearing });
    }
    return this.#board.effects.busy;
  }

  /**
   * @param {Scene} scene
   * @param {Session} session
   * @param {Palette} palette
   */
  #fit(scene, session, palette) {
    this.reserve(scene.status.width, scene.status.height);
    this.#board.fit(scene, session.walls(), { ...this.#room, bare: this.#isFigure }, palette);
    this.#root.style.setProperty('--board-width', `${this.#board.box.width}px`);
    this.#root.classList.toggle('tight', this.#board.box.width < TIGHT_PIXELS);
    this.#root.classList.remove('empty');
  }

  /**
   * @param {Scene} scene
   * @param {Explanation} explanation
   * @param {Session} session
   * @param {Palette} palette
   */
  #showParts(scene, explanation, session, palette) {
    const { best = null, view = [] } = this.#options;
    const controls = !!this.#options.controls || view.includes('timeline');
    this.#hud.show(scene, this.#say, { controls, best });
    if (controls) this.#controls.show(scene, session, this.#say, { palette, roomy: this.#board.box.width > 440 });
    if (scene.status.explaining) this.#thinking.show(scene, explanation, session, this.#say, palette);
    const picture = this.#isFigure && !scene.status.personal;
    update(this.#surface, { role: picture ? 'img' : 'application', ariaLabel: picture ? this.#describe(scene, explanation, session) : this.#say('board') });
  }

  /**
   * A figure's text alternative. It tells the position only while that stands still.
   * @param {Scene} scene
   * @param {Explanation} explanation
   * @param {Session} session
   */
  #describe({ status: { width, height, length, moves }, playing }, { sentence }, session) {
    const labels = this.#board.annotations.flatMap((annotation) => (annotation.kind === 'label' ? [`“${annotation.text}”`] : []));
    const still = [this.#say('picture', width, height, length, moves), session.bearing(this.#root.lang), sentence];
    return [...(playing ? [this.#say('board')] : still), ...labels].filter(Boolean).join(' ');
  }

  /**
   * What takes the card from the game: an error, or a game that is loading.
   * @returns {import('./card.js').Content | undefined}
   */
  #interruption() {
    const { session, opener: { progress } } = this.#driver;
    const close = () => {
      this.notice = undefined;
      this.#repaint();
    };
    if (this.notice) {
      const { message, retry } = this.notice;
      const actions = [!!retry && { label: this.#say('tryAgain'), run: retry }, !!session && { label: this.#say('dismiss'), run: close }];
      return { kind: 'notice', lines: [message], actions };
    }
    if (progress === undefined) return undefined;
    return { kind: 'loading', title: progress > 0 ? this.#say('loading', Math.floor(progress * 100)) : this.#say('starting') };
  }

  /**
   * The room outside the board's area that the card may take, the least missed first.
   * @param {boolean} passing Whether the game goes on, so that its pad and buttons are wanted.
   */
  #docks(passing) {
    const [area, dock, controls, under] = [this.area, this.#dock, this.#controls.node, this.#hud.under].map(boxOf);
    const personal = this.#driver.scene?.status.personal;
    const between = (/** @type {number} */ y, bottom = this.#root.offsetHeight) => ({ ...dock, y, height: bottom - y });
    if (controls.height === 0) return [passing ? dock : between(dock.y)];
    // A person's controls have no timeline, which leaves a strip above their buttons.
    const buttons = boxOf(/** @type {HTMLElement} */ (this.#controls.node.lastChild));
    if (passing) return personal ? [dock, between(under.y - 8, controls.y + controls.height - buttons.height + 2)] : [dock];
    const isBeside = controls.x >= area.x + area.width;
    return (isBeside || personal ? [dock.y, controls.y, under.y] : [dock.y]).map((y) => between(y));
  }

  #placeCard() {
    const [card, { scene, explanation }] = [this.#card.node, this.#driver];
    update(card.style, { visibility: this.#peeking && !this.notice ? 'hidden' : '' });
    if (card.hidden || card.style.visibility) return this.#board.makeRoom({ scale: 1, shift: 0 });
    const area = boxOf(this.area);
    const inLayout = (/** @type {import('./placement.js').Box} */ box) => ({ ...box, x: box.x + area.x, y: box.y + area.y });
    const route = explanation?.sketch.marks.flatMap(({ layer, cells }) => (layer === 'route' ? cells : [])) ?? [];
    const pieces = scene && this.#driver.pieces();
    const cells = pieces ? [pieces.snake[0], ...pieces.foods, ...route].map((cell) => inLayout(this.#board.boxOf(cell))) : [];
    const passing = card.matches('.waiting, .countdown, .idle, .paused, .loading');
    const board = scene && !this.isBlank ? inLayout(this.#board.box) : undefined;
    return this.#board.makeRoom(place(card, { docks: this.#docks(passing), area: board ? area : { ...boxOf(this.#root), x: 0, y: 0 }, board, cells, passing }));
  }
}
