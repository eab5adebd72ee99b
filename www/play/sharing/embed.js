// Share's part that builds the snippets, beside the element that they would show.

import { create } from '../../base/dom.js';
import { LOOK } from '../../draw/look.js';
import { LONGEST_LINK } from '../../generated/limits.js';
import { linkWith, offerSnippets, withholdSnippets } from '../../site/snippets.js';
import { say } from '../../site/words.js';
import { lookOnScreen } from '../looks.js';
import { checkbox, kept, keptCheckbox } from './kept.js';
import { Preview, countMoves } from './preview.js';
import { RaceChoice } from './race.js';

/** What `view` can put with the board, and the height that each takes in a frame. */
const PARTS = { score: 40, timeline: 40, sentence: 70, legend: 50, search: 94 };
const EDIT_HEIGHT = 42;
const FIGURE_WIDTH = 320;
const LEAST_NUMBERED_CELL = LOOK.layers.order.numbers?.leastPoints ?? 0;
/** A longer poster would cost a reader more than it saves. */
const LONGEST_POSTER = 300_000;

export class Embed {
  #figure;
  #links;
  #replay;
  #still;
  #loop = keptCheckbox('loop', say('loop'));
  #bare = keptCheckbox('bare', say('boardAlone'));
  #parts = Object.entries(PARTS).map(([name, height]) => (
    { name, height, box: keptCheckbox(name, say(/** @type {`${keyof typeof PARTS}Part`} */ (`${name}Part`))) }
  ));
  #partsRow = create('fieldset', { className: 'choices' }, create('legend', {}, say('withBoard')), ...this.#parts.map(({ box }) => box.row));
  #edits = /** @type {const} */ (['food', 'walls']).map((name) => ({ name, box: keptCheckbox(name, say(`${name}Edit`)) }));
  #editsRow = create('fieldset', { className: 'choices' }, create('legend', {}, say('readersMay')), ...this.#edits.map(({ box }) => box.row));
  #order = keptCheckbox('order', say('numberTour'));
  #race;
  #preview = new Preview(({ speed, thinking = this.#figure.thinking.checked }) => {
    if (speed) kept.set('speed', speed);
    this.#figure.thinking.checked = thinking;
    this.#offer();
  });
  /** Ends the work on snippets that a change has overtaken. */
  #offering = new AbortController();

  /**
   * @param {import('./figure.js').Figure} figure
   * @param {import('../../generated/profile.d.ts').ShareView} links A replay that is too long for a link is left out.
   */
  constructor(figure, links) {
    const [{ role, phase, moves }, isClip] = [figure.status, figure.timeline.reach > 0];
    this.#figure = figure;
    this.#links = links;
    this.#race = new RaceChoice(figure.status);
    this.#replay = checkbox(say(links.isRace ? 'embedWithoutGhost' : 'embedReplay'), !!links.replay && !links.isRace && role !== 'watching');
    this.#replay.disabled = !links.replay;
    // Whoever chooses a clip wants to see it play.
    this.#still = checkbox(say('holdStill', moves), (role === 'watching' || role === 'replay') && phase === 'paused' && !isClip && !this.#loop.checked);
    figure.addEventListener('change', (event) => (this.#still.checked &&= /** @type {CustomEvent} */ (event).detail === null));
    withholdSnippets();
  }

  /**
   * @param {HTMLElement} place
   * @param {AbortSignal} closed
   */
  show(place, closed) {
    const boxes = [this.#bare, this.#race.box, this.#loop, this.#still, this.#replay, this.#order].map(({ row }) => row);
    const choices = create('div', { className: 'stack', onchange: () => this.#show() }, create('div', { className: 'choices' }, ...boxes), this.#partsRow, this.#editsRow, this.#race.node);
    this.#loop.onchange = () => (this.#still.checked &&= !this.#loop.checked);
    this.#figure.addEventListener('change', () => this.#show(), { signal: closed });
    closed.addEventListener('abort', () => {
      this.#offering.abort();
      this.#figure.offerFields(true);
      this.#preview.close();
    });
    place.replaceChildren(this.#preview.node, choices, this.#figure.node);
    return this.#show();
  }

  async #show() {
    const offered = await this.#offer();
    if (offered) this.#preview.show(offered.link, offered.attributes);
  }

  /** Writes the snippets and gives what they hold, or withholds them and says why. */
  async #offer() {
    this.#offering.abort();
    const [{ signal }, figure, isRace] = [(this.#offering = new AbortController()), this.#figure, this.#race.box.checked];
    const { link, attributes } = this.#read();
    const reach = 'from' in attributes || 'to' in attributes ? figure.timeline.reach : 0;
    let fault = isRace ? this.#race.fault : figure.fault || this.#faultOf(link, attributes);
    if (!fault && reach > 0) {
      figure.explain(say('checkingClip', reach));
      withholdSnippets();
      const moves = this.#replay.checked ? figure.status.total : await countMoves(link, reach);
      if (signal.aborted) return undefined;
      if (moves < reach) fault = say('clipPastEnd', moves);
    }
    figure.explain(fault);
    this.#preview.node.inert = !!fault;
    if (fault) return withholdSnippets();
    const size = isRace ? this.#race.size : this.#bare.checked ? this.#figureSize() : undefined;
    offerSnippets(link, attributes, size);
    if (size && !isRace) this.#addPoster(link, attributes, size, signal);
    return { link, attributes };
  }

  /** @type {(link: string, attributes: Record<string, string>, size: { width: number, height: number, hasParts: boolean }, signal: AbortSignal) => Promise<void>} */
  async #addPoster(link, attributes, size, signal) {
    // The snippet works without one.
    const poster = await import('../picture/main.js').then(({ toPoster }) => toPoster(linkWith(link, attributes), size.width, signal)).catch(() => undefined);
    if (poster && poster.length <= LONGEST_POSTER && !signal.aborted) offerSnippets(link, attributes, { ...size, poster });
  }

  /** @type {(link: string, attributes: Record<string, string>) => string} */
  #faultOf(link, { t }) {
    const { from, to } = this.#figure.timeline.clip;
    if (link.length > LONGEST_LINK) return say('longGhost');
    return t && (Number(t) < from || Number(t) > (to ?? Infinity)) ? say('stillOutside', Number(t)) : '';
  }

  /**
   * Shows the fields that apply, and gives what they ask for.
   * @returns {{ link: string, attributes: Record<string, string> }}
   */
  #read() {
    const [figure, { afresh, isBySolver, replay }] = [this.#figure, this.#links];
    const { timeline: { clip }, status: { role, moves, versus, mode, width } } = figure;
    const isRace = this.#race.box.checked;
    const watched = this.#replay.checked || isBySolver;
    // The solver's own game reaches the same position. Another player's does not.
    const canHold = moves > 0 && role !== 'lesson' && (this.#replay.checked || (isBySolver && role === 'watching'));
    const still = canHold && this.#still.checked;
    figure.offerMoves(watched);
    figure.offerFields(!isRace);
    const offered = new Map(/** @type {[HTMLElement, boolean][]} */ ([
      [this.#bare.row, true], [this.#replay.row, true], [this.#loop.row, watched], [this.#still.row, canHold], [this.#partsRow, this.#bare.checked],
      [this.#order.row, watched && !versus && !(this.#bare.checked && this.#figureSize().width < width * LEAST_NUMBERED_CELL)], [this.#editsRow, !versus], [this.#edits[1].box.row, mode !== 'invincible'],
    ]));
    for (const [row, applies] of offered) row.hidden = isRace || !applies;
    this.#race.node.hidden = !isRace;
    if (isRace) return { link: RaceChoice.boardOf(this.#links.seed), attributes: { players: this.#race.players.join(), autoplay: '' } };
    const chosen = {
      view: this.#bare.checked && ['board', ...this.#chosenParts().map(({ name }) => name)].join(' '),
      ...(watched && {
        from: clip.from > 0 && `${clip.from}`,
        to: clip.to !== null && `${clip.to}`,
        t: still && `${moves}`,
        speed: kept.get('speed') ?? false,
        autoplay: !still && this.#chosenEdits().length === 0 && '',
        loop: this.#loop.checked && '',
        controls: !this.#bare.checked && '',
        overlay: this.#order.checked && !this.#order.row.hidden ? `${figure.overlay === undefined ? 'tour route' : figure.overlay || 'all'} order` : figure.overlay ?? false,
      }),
      edit: this.#chosenEdits().join(' ') || false,
      marks: figure.marks || false,
      look: lookOnScreen() || false,
    };
    const attributes = /** @type {Record<string, string>} */ (Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== false)));
    return { link: (this.#replay.checked && replay) || afresh, attributes };
  }

  #chosenParts() {
    return this.#parts.filter(({ box }) => box.checked);
  }

  #chosenEdits() {
    return this.#edits.filter(({ box }) => box.checked).map(({ name }) => name);
  }

  #figureSize() {
    const { width, height } = this.#figure.status;
    const boardHeight = Math.round(FIGURE_WIDTH * Math.min(2, height / width));
    const partsHeight = this.#chosenParts().reduce((sum, part) => sum + part.height, this.#chosenEdits().length > 0 ? EDIT_HEIGHT : 0);
    return { width: Math.round((boardHeight * width) / height), height: boardHeight + partsHeight, hasParts: partsHeight > 0 };
  }
}
