// The element's shadow tree: it lays the parts out and paints them from the stage.

import css from './style.css?text';
import { Announcer } from './announcer.js';
import { Card, contentFor } from './card.js';
import { Controls } from './controls.js';
import { frameOf } from '../shared/core.js';
import { create, update } from '../shared/dom.js';
import { Board } from './draw/board.js';
import { Probe } from './draw/palette.js';
import { readMarks } from './frame.js';
import { Hud } from './hud.js';
import { listenForSwipes } from './input.js';
import { calm } from './stage.js';
import { Stepper } from './stepper.js';
import { Thinking } from './thinking.js';

/** @import { Content } from './card.js' */
/** @import { Frame } from './frame.js' */
/** @import { Palette } from './draw/palette.js' */

/**
 * What the game page adds to the element. The page shows errors itself. It is no part of the public interface.
 * @typedef {object} Host
 * @property {() => string | undefined} best
 * @property {(content: Content) => Content} amend Adds to a card.
 * @property {() => void} painted
 */

/** Faster than this, feedback on each meal would be a blur. */
const FASTEST_FEEDBACK = 60;
const CARD_HEIGHT = 108;

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

export class View {
  /** @type {Host | undefined} */
  host;
  controls = false;
  #overlay = false;
  #chinese = false;
  /**
   * What went wrong, until it is closed or put right.
   * @type {string | undefined}
   */
  notice;

  #stage;
  #say;
  #changed;
  #shadow;
  #board = new Board();
  #card = new Card();
  #announcer = new Announcer();
  #tip = create('div', { className: 'tip', hidden: true });
  #spacer = create('div', { className: 'spacer' });
  #surface = create('div', { className: 'surface', tabIndex: -1, role: 'application' }, this.#board.node);
  area = create('div', { className: 'area' }, this.#spacer, this.#surface, this.#tip, this.#card.node);
  #root;
  #probe;
  #hud;
  #controls;
  #stepper;
  #thinking;

  /** @type {Palette | undefined} */
  #palette;
  /** Differs whenever what is drawn only now and then must be drawn again. */
  #look = 0;
  /** Whether a tap has put the card aside, to see the board under it. */
  #peeking = false;
  #fitted = '';
  #room = { width: 0, height: 0 };
  #taken = { width: 0, height: 0 };
  /** @type {{ session?: object, frame?: Frame }} */
  #last = {};

  /**
   * @param {ShadowRoot} shadow
   * @param {import('./stage.js').Stage} stage
   * @param {import('./words.js').Say} say
   * @param {() => void} changed
   */
  constructor(shadow, stage, say, changed) {
    this.#shadow = shadow;
    this.#stage = stage;
    this.#say = say;
    this.#changed = changed;
    this.#probe = new Probe(() => this.restyle());
    this.#hud = new Hud(stage);
    this.#controls = new Controls(stage, this);
    this.#stepper = new Stepper(changed);
    this.#thinking = new Thinking(this.#stepper);
    // The board comes first, because that is where the element's focus lands.
    const layout = create('div', { className: 'layout' }, this.area, this.#hud.node, this.#controls.node, this.#thinking.node);
    this.#root = create('div', { className: 'root empty' }, layout, this.#probe.node, this.#announcer.node);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);

    listenForSwipes(this.#root, stage);
    for (const type of ['focusin', 'focusout']) this.#root.addEventListener(type, changed);
    this.#surface.onpointermove = (event) => this.#stepper.point(this.#board.cellAt(event));
    this.#surface.onpointerleave = ({ pointerType }) => pointerType === 'mouse' && this.#stepper.point(undefined);
    this.#surface.onclick = (event) => this.#tap(event);
    // After a click, Space must mean pause and not that button again.
    this.#root.addEventListener('click', (event) => {
      const button = /** @type {Element} */ (event.target).closest('button');
      if (button && (event.detail > 0 || button.matches('.card *, .swap'))) this.focus();
    }, true);
  }

  get isBlank() {
    return this.#root.matches('.empty');
  }

  focus() {
    this.#surface.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const { frame, phase, personal } = this.#stage;
    if (this.#overlay && phase === 'paused' && !frame?.steered) this.#stepper.point(this.#board.cellAt(event));
    else if (phase === 'over' || frame?.lesson) this.#peeking = !this.#peeking;
    // A swipe that was too short must not pause the game.
    else if (!(personal && this.#stage.playing)) this.#stage.toggle();
    this.#changed();
  }

  toggleOverlay() {
    this.#shadow.host.setAttribute('overlay', this.#overlay ? 'false' : '');
  }

  /** @param {import('./options.js').Options} options */
  configure({ controls, overlay, chinese, theme }) {
    [this.controls, this.#overlay, this.#chinese] = [controls, overlay, chinese];
    this.#root.lang = chinese ? 'zh-Hans' : 'en';
    this.#root.dataset.theme = theme;
    this.#root.classList.toggle('with-controls', controls);
    this.#root.classList.toggle('with-panel', overlay);
    this.#surface.ariaLabel = this.#say('board');
    this.restyle();
  }

  /**
   * Reserves the board's room, which matters where the host sets no height.
   * @param {number} width
   * @param {number} height
   */
  reserve(width, height) {
    this.#spacer.style.aspectRatio = `${width} / ${height}`;
  }

  /** @param {{ width: number, height: number }} room */
  resize({ width, height }) {
    this.#room = { width, height };
    this.restyle();
  }

  restyle() {
    this.#palette = undefined;
    this.#look++;
    this.#changed();
  }

  release() {
    this.#board.release();
    this.#last = {};
    this.restyle();
  }

  /**
   * Returns whether it has more to show: an effect, or a solver that is catching up.
   * @param {number} deadline
   */
  paint(deadline) {
    const { session } = this.#stage;
    if (!session) {
      this.#showCard(undefined);
      return false;
    }
    const [stage, say, chinese, overlay] = [this.#stage, this.#say, this.#chinese, this.#overlay];
    const palette = (this.#palette ??= this.#probe.read());
    const level = session.reflect(overlay, deadline);
    const frame = frameOf(session);
    const before = this.#last.session === session ? this.#last.frame : undefined;
    if (!before) this.#look++;
    this.#last = { session, frame };
    this.#fit(frame, palette);

    const now = performance.now();
    const running = stage.playing && !frame.over;
    const marks = [...readMarks(frame.sketch), ...stage.hint];
    if (frame.moves !== before?.moves) {
      this.#stepper.reset();
      this.#peeking = false;
    }
    const scene = overlay ? this.#stepper.show(marks, !running, say) : { marks };
    if (before && !calm.matches) this.#giveFeedback(before, frame, now);
    const slide = calm.matches || frame.rate > FASTEST_FEEDBACK ? 1 : frame.slide;
    this.#board.draw(frame, palette, { ...scene, slide, now });
    this.#showTip(frame, scene);
    const headIsLow = frame.snake[0] >= (frame.width * frame.height) / 2;

    // From here on the frame's lists are stale.
    const look = `${this.#look}`;
    const { controls } = this;
    this.#hud.show(frame, say, { running, controls, best: this.host?.best() });
    const roomy = this.#taken.width > 440;
    if (controls) this.#controls.show(frame, session, say, { running, overlay, roomy, look, colour: palette.food });
    const sentence = overlay ? this.#thinking.show(frame, session, say, { marks, palette, chinese, look }) : undefined;
    const card = this.#showCard(contentFor(stage, frame, say, !!(this.host ?? this.#shadow.activeElement)), headIsLow);
    this.#root.classList.toggle('steering', stage.personal && running);
    if (stage.engaged || this.#shadow.activeElement) this.#announcer.tell(stage, frame, before, say, { card, sentence, chinese });
    this.host?.painted();
    return !level || this.#board.effects.busy;
  }

  /**
   * @param {Frame} frame
   * @param {Palette} palette
   */
  #fit(frame, palette) {
    const wanted = `${this.#look} ${devicePixelRatio}`;
    if (wanted === this.#fitted) return;
    this.#fitted = wanted;
    this.reserve(frame.width, frame.height);
    this.#taken = this.#board.fit(frame, this.#room, palette);
    this.#root.style.setProperty('--board-width', `${this.#taken.width}px`);
    this.#root.style.setProperty('--board-height', `${this.#taken.height}px`);
    this.#root.classList.remove('empty');
  }

  /**
   * @param {Frame} before
   * @param {Frame} frame
   * @param {number} now
   */
  #giveFeedback(before, frame, now) {
    const { effects } = this.#board;
    const { outcome } = frame;
    if (outcome !== before.outcome && (outcome === 'crashed' || outcome === 'won')) {
      effects.add(outcome, frame, now);
      if (outcome === 'crashed') this.#board.shake();
    } else if (frame.score > before.score && frame.moves === before.moves + 1 && frame.rate <= FASTEST_FEEDBACK) {
      effects.add('meal', frame, now);
    }
  }

  /**
   * @param {Frame} frame
   * @param {{ marks: unknown, inspected?: number, costs?: string }} scene
   */
  #showTip({ width, height }, { inspected, costs }) {
    update(this.#tip, { hidden: !costs, textContent: costs ?? '' });
    if (inspected === undefined) return;
    this.#tip.style.setProperty('--x', `${((inspected % width) + 0.5) / width}`);
    const row = Math.floor(inspected / width);
    this.#tip.style.setProperty('--y', `${(row < height / 4 ? row + 1 : row) / height}`);
    this.#tip.classList.toggle('under', row < height / 4);
  }

  /**
   * The card goes where there is spare room, or else on the board, away from the head.
   * @param {Content | undefined} content
   */
  #showCard(content, headIsLow = false) {
    const { progress } = this.#stage.opener;
    const close = () => {
      this.notice = undefined;
      this.#changed();
    };
    if (this.notice && !this.host) {
      const actions = [!!this.#stage.session && { label: this.#say('dismiss'), run: close }];
      content = { kind: 'notice', lines: [this.notice], actions };
    } else if (progress) {
      content = { kind: 'loading', title: this.#say('loading', Math.floor(progress * 100)) };
    } else if (content) {
      content = this.host?.amend(content) ?? content;
    }
    update(this.#card.node, { role: content?.kind === 'notice' ? 'alert' : null });
    const below = this.#room.height - this.#taken.height >= CARD_HEIGHT;
    const onBoard = this.#taken.height < 1.6 * CARD_HEIGHT ? 'middle' : headIsLow ? 'high' : 'low';
    const place = below ? 'below' : this.#peeking && !this.notice ? 'aside' : onBoard;
    return this.#card.show(content, this.#stage.session ? place : 'middle');
  }
}
