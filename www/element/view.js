// Paints an element's parts from its session, which it never changes.

import { prefersCalm, update } from '../base/dom.js';
import { LOOK } from '../draw/look.js';
import { outfitOf } from '../draw/wardrobe.js';
import { describeFigure } from './announcer.js';
import { contentFor, interruptionFor } from './card.js';
import { Hand } from './edit/hand.js';
import { FirstMoment } from './first-moment.js';
import { Input } from './input.js';
import { Layout } from './layout.js';
import { readOptions } from './options.js';
import { nameTags } from './round.js';

/** @import { Command, Explanation, Scene, SessionEvent } from '../generated/types.d.ts' */
/** @import { Session } from '../base/core.js' */
/** @import { Palette } from '../draw/palette.js' */

/** `ate` and `nearMiss` have a bit a seat. */
const NO_NEWS = { changed: false, edited: false, moves: 0, ate: 0, nearMiss: 0, ended: false };

export class View {
  /** @type {import('./card.js').Notice | undefined} What went wrong, until it is closed or put right. */
  notice;
  options = readOptions(document.createElement('div'), {});
  first = new FirstMoment();
  #driver;
  #say;
  #repaint;
  /** @type {Palette | undefined} Dropped whenever what is drawn only now and then must be drawn again. */
  #palette;
  /** Whether a tap has put the card aside. */
  #peeking = false;
  /** Whether the last press came down on a poster. The board may come before it lifts. */
  #wasBlank = false;
  /** What has happened since the last painting. */
  #news = { ...NO_NEWS, changed: true };

  /**
   * @param {HTMLElement & { reset(): void }} host
   * @param {import('./driver.js').Driver} driver
   * @param {import('./words.js').Say} say
   * @param {() => void} repaint
   */
  constructor(host, driver, say, repaint) {
    this.#driver = driver;
    this.#say = say;
    this.#repaint = repaint;
    const toggleOverlay = () => host.setAttribute('overlay', this.options.overlay ? 'false' : '');
    this.layout = new Layout(host, { choose: this.#choose, toggleOverlay, reset: () => host.reset(), repaint, restyle: () => this.restyle() });
    const { root, surface, board, card, thinking: { stepper } } = this.layout;
    this.input = new Input(host, root, driver, toggleOverlay);
    this.hand = new Hand(this.layout, driver, this.input, say);
    new ResizeObserver(() => this.#placeCard()).observe(card.node);
    surface.addEventListener('pointerdown', () => (this.#wasBlank = this.layout.isBlank));
    surface.onpointermove = (event) => stepper.point(board.cellAt(event));
    surface.onpointerleave = ({ pointerType }) => pointerType === 'mouse' && stepper.point(undefined);
    surface.onclick = (event) => this.#tap(event);
  }

  /** @type {(command: Command) => void} */
  #choose = (command) => {
    if (this.#driver.session) this.input.choose(command);
    // A poster's toggle says "play", also where the game will start by itself.
    else if (this.layout.poster.isThere) this.#driver.opener.after(() => this.input.choose(command === 'toggle' ? 'play' : command));
  };

  /** @param {MouseEvent} event */
  #tap(event) {
    const [{ scene }, { board, thinking }] = [this.#driver, this.layout];
    if (this.hand.isOn || this.input.isLate) return;
    if (!scene || this.#wasBlank) return this.#choose('play');
    const { phase, role } = scene.status;
    if (phase === 'over' || role === 'lesson') this.#peeking = !this.#peeking;
    else if (this.options.overlay && phase === 'paused' && role !== 'steering') thinking.stepper.point(board.cellAt(event));
    // A swipe that was too short must not pause the game.
    else if (!(this.input.steers && scene.playing)) this.#choose('toggle');
    return this.#placeCard();
  }

  /** @param {import('./options.js').Options} options */
  configure(options) {
    const [before, now] = [this.options, options].map((each) => `${[each.language, each.theme, each.controls, each.overlay, each.view, each.look, each.ghost, each.turnable, each.editable]}`);
    this.options = options;
    Object.assign(this.input, { controls: options.controls, hearsPage: options.hearsPage });
    this.layout.configure(options);
    this.hand.editable = options.editable;
    if (now !== before || this.layout.isBlank) this.restyle();
  }

  /** @param {import('../generated/types.d.ts').Annotation[]} annotations */
  annotate(annotations) {
    this.layout.board.annotations = annotations;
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
    this.hand.aids.forgive();
    if (!this.layout.isBlank) this.hand.aids.draw(false);
    this.restyle();
  }

  #noteEdit() {
    this.#news.edited = true;
    this.layout.announcer.node.replaceChildren();
    this.hand.aids.forgive();
  }

  /** @param {SessionEvent[]} events */
  notify(events) {
    this.first.hear(events);
    for (const event of events) {
      if (event.kind === 'started') this.begin();
      if (event.kind === 'edited') this.#noteEdit();
      if (event.kind === 'moved') this.#news.moves += Math.abs(event.to - event.from);
      if (event.kind === 'ate' || event.kind === 'nearMiss') this.#news[event.kind] |= 1 << event.seat;
      if (event.kind === 'ended') [this.#news.ended, this.input.endedAt] = [true, performance.now()];
    }
    const refusal = events.findLast((event) => event.kind === 'refused');
    const scene = refusal && this.#driver.scene;
    if (scene) this.hand.aids.refuse(scene, refusal.cell, this.#say(refusal.why));
    this.#news.changed = true;
  }

  /** Returns whether an effect has more to show. */
  paint() {
    const [{ session, scene, explanation }, { layout, options }] = [this.#driver, this];
    const [news, restyled] = [this.#news, !this.#palette];
    const palette = (this.#palette ??= layout.probe.read(outfitOf(options.look), scene?.versus?.seats.map(({ character }) => character)));
    const interruption = interruptionFor(this.notice, this.#driver, this.#say, this.#dismiss);
    if (options.editable) this.hand.hint(options.isFigure ? options.view.includes('sentence') : options.overlay);
    if (!session || !scene || !explanation) {
      layout.hud.showButtons(this.#say, false, false);
      layout.controls.showButtons(this.#say, false, options.overlay);
      if (layout.card.show(interruption) || restyled) this.#placeCard();
      return false;
    }
    this.#news = { ...NO_NEWS };
    const { status, playing } = scene;
    if (restyled) {
      // The thinking view's sentences name directions, and two people each have a side.
      layout.fit(scene, session.walls(), palette, options.turnable && !status.explaining && (status.versus?.people ?? 1) < 2);
      this.input.turn(layout.board.isTurned);
    } else if (news.edited || (news.changed && status.twists.includes('walls'))) {
      layout.board.paintWalls(session.walls(), palette);
    }
    if (news.changed || restyled) this.#showParts(scene, explanation, session, palette);

    const drawn = layout.thinking.stepper.show(explanation, options.overlay && !playing, this.#say);
    const pieces = this.#driver.pieces();
    // Any faster, sliding and feedback on each meal would be a blur.
    const [lively, slow] = [!prefersCalm(), status.rate <= LOOK.fastestSlide];
    if (lively) this.#celebrate(scene, pieces.snakes, news, slow && news.moves === 1);
    layout.board.draw(scene, { ...pieces, slide: lively && slow ? pieces.slide : 1 }, palette, drawn);

    const focused = options.hearsPage || !!layout.shadow.activeElement;
    const around = { hearsKeys: focused, bare: !options.controls && !options.overlay, figure: options.isFigure, ghost: options.ghost };
    const isNewCard = layout.card.show(interruption ?? contentFor(scene, this.#say, this.#choose, around));
    if (isNewCard) this.#peeking = false;
    // The heads move under a card that stays, which must not hop about after them.
    const holdsStill = scene.versus?.isRecap || (scene.versus?.report && playing);
    if (isNewCard || restyled || (news.changed && !layout.card.node.hidden && !holdsStill)) this.#placeCard();
    layout.root.classList.toggle('steering', this.input.steers && playing);
    if (this.input.engaged || focused) {
      const bearing = () => session.bearing(this.input.turned, options.language);
      const told = { moved: news.moves > 0, ate: !!(news.ate & (1 << (status.versus?.seat ?? 0))), sentence: explanation.sentence, ghost: options.ghost, bearing };
      const tell = () => layout.announcer.tell(scene, this.#say, { ...told, card: isNewCard ? layout.card.text : undefined });
      // A host adds its lines to the end card once it has heard of the change.
      if (isNewCard && scene.ending) queueMicrotask(tell);
      else tell();
    } else if (isNewCard) {
      layout.announcer.node.replaceChildren();
    }
    layout.root.classList.toggle('editing', this.hand.isOn);
    if (options.editable || restyled) this.hand.show(scene);
    return layout.board.effects.busy || this.#news.changed;
  }

  /** @type {(scene: Scene, snakes: import('../draw/snake.js').Snake[], news: typeof NO_NEWS, isOneMove: boolean) => void} */
  #celebrate({ status: { outcome, versus }, newWall }, snakes, { ate, nearMiss, ended }, isOneMove) {
    // In versus only a match is worth the confetti.
    const winner = versus ? versus.match?.round && versus.match.winner : outcome === 'won' ? 0 : null;
    const { board } = this.layout;
    if (newWall !== null && isOneMove && ate) board.sprout(newWall);
    for (const snake of snakes) {
      if (snake.crashed && (ended || isOneMove)) board.celebrate('crashed', snake);
      else if (ended && snake.seat === winner && (versus?.players[winner] ?? 'human') === 'human') board.celebrate('won', snake);
      else if (isOneMove && ate & (1 << snake.seat)) board.celebrate('meal', snake);
      else if (nearMiss & (1 << snake.seat)) board.celebrate('nearMiss', snake);
    }
  }

  /** @type {(scene: Scene, explanation: Explanation, session: Session, palette: Palette) => void} */
  #showParts(scene, explanation, session, palette) {
    const [{ layout }, { best, ghost, view, isFigure, editable, autoplay, language }, say] = [this, this.options, this.#say];
    const controls = this.options.controls || view.includes('timeline');
    layout.hud.show(scene, say, { controls, best, ghost, palette });
    const hasLeft = (isFigure || !!editable) && this.first.isLeft(scene) && !(this.input.steers && scene.playing);
    layout.hud.showButtons(say, scene.playing, hasLeft);
    // A figure that plays by itself is as its writer meant it.
    layout.root.classList.toggle('astray', hasLeft && !(autoplay && scene.playing));
    layout.board.names = nameTags(scene, say);
    update(layout.replaying, { hidden: !scene.versus?.isRecap, textContent: say('slowly') });
    layout.root.classList.toggle('versus', !!scene.versus);
    layout.root.classList.toggle('two', scene.status.versus?.people === 2);
    layout.root.classList.toggle('naming', layout.board.names.length > 0);
    layout.root.classList.toggle('personal', scene.status.role === 'steering' || scene.status.role === 'lesson');
    if (controls) layout.controls.show(scene, session, say, { palette, roomy: layout.board.box.width > 440 && layout.room.height > 400 });
    if (scene.status.explaining) layout.thinking.show(scene, explanation, session, say, palette);
    const picture = isFigure && !scene.status.personal;
    const ariaLabel = picture ? describeFigure(scene, say, [session.bearing(this.input.turned, language), explanation.sentence], layout.board.annotations) : say('board');
    update(layout.surface, { role: picture && !editable ? 'img' : 'application', ariaLabel: editable ? `${ariaLabel} ${say('editKeys')}` : ariaLabel });
  }

  #dismiss = () => {
    this.notice = undefined;
    this.#repaint();
  };

  #placeCard() {
    this.layout.placeCard(this.#driver, this.#peeking && !this.notice);
  }
}
