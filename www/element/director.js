// Puts an element's attributes into effect: opens the game that they name, and shows it as they ask.

import { Opening } from '../base/core.js';
import { GAME_ATTRIBUTES } from '../generated/constants.js';
import { OPTIONS, checked, guessParamsBeforeWasm, guessSize, readOffers, readOptions, readParams } from './options.js';

/** @import { Session } from '../base/core.js' */
/** @import { Figure, Snapshot } from '../generated/types.d.ts' */
/** @import { FirstMoment } from './first-moment.js' */
/** @import { Options, Params } from './options.js' */

const CHOOSE_THE_GAME = ['link', ...GAME_ATTRIBUTES];
export const ATTRIBUTES = [...CHOOSE_THE_GAME, ...OPTIONS, 'keys', 'best', 'ghost', 'turnable'];
const NO_LAYERS = 0;

/** @type {(session: Session | undefined, options: Options) => Figure | undefined} */
const figureOn = (session, { marks, layers, language }) => session?.figure(marks, layers, language);

export class Director {
  /** @type {Params | undefined} The parameters of the link that opened the game. */
  #params;
  /** The attributes that have changed and not yet taken effect. A first game is still to open. */
  #stale = new Set(['link']);
  /** Whether the newest game was asked for by `load`, and not by attributes. */
  #loaded = false;
  /** @type {Snapshot | undefined} The game while the element is out of the page. */
  #shelved;
  /** Those of the thinking view that `overlay` names. */
  #layers = NO_LAYERS;
  /** Whether a poster has been standing in for the first game. */
  #isPostered = false;
  #host;
  #stage;

  /**
   * @param {import('./element.js').CoilElement} host
   * @param {import('./stage.js').Stage} stage
   */
  constructor(host, stage) {
    this.#host = host;
    this.#stage = stage;
  }

  /** @param {string} name An attribute's. */
  noteChange(name) {
    this.#stale.add(name);
    if (this.#isPostered && CHOOSE_THE_GAME.includes(name)) this.#stage.view.layout.outdatePoster();
    // Attributes that are set together take effect together.
    queueMicrotask(() => this.settle());
  }

  enter() {
    if (!this.#stage.driver.session) this.#stage.view.layout.reserve(guessSize(this.#host));
    this.#configure();
    queueMicrotask(() => this.settle());
  }

  /** Puts the attributes into effect, unless a poster will do for now. */
  settle() {
    const { layout } = this.#stage.view;
    if (!this.#host.isConnected) return;
    layout.placePoster();
    if (!layout.poster.isWanted) this.#configure();
    // The parser may not have come to the poster yet.
    const isBeingParsed = this.#host.ownerDocument.readyState === 'loading' && !this.#host.nextSibling;
    this.#isPostered = layout.poster.isThere ? !layout.poster.isDue(this.#stage.options) : isBeingParsed && !layout.poster.isWanted;
    if (!this.#isPostered) this.current();
  }

  /** Opens the game again as it first was. */
  reset() {
    const [driver, { first }] = [this.current(), this.#stage.view];
    driver.opener.after(() => {
      if (!driver.session) return;
      driver.sendNow('pause');
      this.#open(first.game, { params: this.#params, moment: { ...first } });
    });
  }

  shelve() {
    const { driver, view } = this.#stage;
    this.#shelved = driver.session?.snapshot() ?? this.#shelved;
    driver.replace(undefined);
    view.layout.board.release();
    view.restyle();
  }

  /** @param {string | Snapshot} game */
  load(game) {
    for (const name of CHOOSE_THE_GAME) this.#stale.delete(name);
    if (this.#isPostered) this.#stage.view.layout.outdatePoster();
    [this.#shelved, this.#loaded] = [undefined, true];
    const { opener } = this.current();
    this.#open(game);
    return opener.ready;
  }

  /** The driver, with every attribute in effect. */
  current() {
    const [stage, stale, shelved] = [this.#stage, this.#stale, this.#shelved];
    const { driver, view } = stage;
    view.layout.poster.isWanted = true;
    if (stale.size === 0 && !shelved) return driver;
    [this.#stale, this.#shelved, view.notice] = [new Set(), undefined, undefined];
    this.#configure();
    // Another moment of the same game must not draw another seed.
    const moment = driver.session && stale.size === 1 && stale.has('t') && this.#host.getAttribute('t')?.match(/^\d+$/);
    if (shelved) this.#open(shelved, { params: this.#params, unshelving: true });
    // Any change may be the one that puts a failure right.
    if ((driver.opener.failed && !this.#loaded) || (!moment && CHOOSE_THE_GAME.some((name) => stale.has(name)))) {
      this.#loaded = false;
      this.#open(this.#host.getAttribute('link') ?? '');
    } else if (driver.session) {
      driver.opener.after(() => stage.guarded(() => {
        const { speed, pace } = checked(stage.options, stage.say);
        if (stale.has('marks') || stale.has('overlay')) this.#showFigure(figureOn(driver.session, stage.options));
        if (moment) this.#seekFirst(Number(moment));
        if (stale.has('speed')) driver.sendNow({ askSpeeds: { speed, pace } });
        if (stale.has('autoplay')) stage.autoplay();
      }));
    }
    return driver;
  }

  /** @param {number} moves Those of the figure's first moment from now on. */
  #seekFirst(moves) {
    this.#host.seek(moves);
    this.#stage.view.first.moves = this.#stage.driver.scene?.status.moves ?? 0;
  }

  /**
   * @param {string | Snapshot} game
   * @param {{ params?: Params, unshelving?: boolean, moment?: Pick<FirstMoment, 'offers' | 'seed' | 'moves'> }} again For a game that was open before.
   *   `params` go with a snapshot, and `moment` is the one to go back to.
   */
  #open(game, { params = {}, unshelving, moment } = {}) {
    const [stage, offers] = [this.#stage, moment?.offers ?? readOffers(this.#host)];
    const { driver, view } = stage;
    const begin = () => {
      if (typeof game !== 'string') return Opening.restore(game, driver.guests, stage.options.language);
      params = readParams(game, stage.options.language);
      const { speed, pace, editable, language } = checked(readOptions(this.#host, params), stage.say);
      return Opening.open({ link: game, offers, speed, pace, editable: editable ?? null, drawnSeed: moment?.seed ?? null }, driver.guests, language);
    };
    const install = (/** @type {Session} */ session) => {
      const figure = figureOn(session, readOptions(this.#host, params));
      const [previous, wasPlaying] = [driver.session?.snapshot() ?? null, !!driver.scene?.playing];
      driver.replace(session);
      [this.#params, view.notice] = [params, undefined];
      view.begin();
      if (!unshelving) view.first.note(game, offers, session.status());
      if (moment && moment.moves !== view.first.moves) this.#seekFirst(moment.moves);
      this.#showFigure(figure);
      if (typeof game === 'string') stage.autoplay(wasPlaying && !this.#loaded);
      else driver.sendNow('lookAway');
      if (!unshelving) stage.events.emit('coil-start', { cause: 'open', previous });
    };
    view.notice = driver.guests.awaited = undefined;
    driver.opener.open({ begin, install });
  }

  /** @param {Figure | undefined} figure */
  #showFigure(figure) {
    this.#layers = figure?.layers ?? NO_LAYERS;
    this.#stage.view.annotate(figure?.annotations ?? []);
    this.#configure();
  }

  #configure() {
    const [{ driver, view }, options] = [this.#stage, readOptions(this.#host, this.#params ?? guessParamsBeforeWasm(this.#host))];
    view.configure(options);
    driver.sendNow({ loop: options.loop });
    driver.sendNow({ showLayers: options.overlay ? this.#layers : NO_LAYERS });
    driver.sendNow({ explain: options.overlay || options.view.includes('sentence') });
  }
}
