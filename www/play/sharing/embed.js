// Share's part that builds the snippets, beside the element that they would show.

import { create } from '../../base/dom.js';
import { offerSnippets } from '../../site/snippets.js';
import { language, say } from '../../site/words.js';
import { checkbox } from './figure.js';

/** What `view` can put with the board, and the height that each takes in a frame. */
const PARTS = { score: 30, timeline: 40, sentence: 70, legend: 50, search: 70 };
const FIGURE_WIDTH = 320;

/**
 * @typedef {object} Source
 * @property {string} fresh The link of a new game on the same seed.
 * @property {boolean} bySolver Whether a solver plays that one.
 * @property {string} replay The link of this game, if it has moves and they fit.
 */

export class Embed {
  #figure;
  #source;
  #replay;
  #still;
  #loop = checkbox(say('loop'), false);
  #bare = checkbox(say('boardAlone'), false);
  #parts = Object.entries(PARTS).map(([name, height]) => (
    { name, height, box: checkbox(say(/** @type {`${keyof typeof PARTS}Part`} */ (`${name}Part`)), false) }
  ));

  #partsRow = create('fieldset', { className: 'choices' }, create('legend', {}, say('withBoard')), ...this.#parts.map(({ box }) => box.row));
  #stage = create('div', { className: 'stage' });

  /**
   * @param {import('./figure.js').Figure} figure
   * @param {Source} source
   */
  constructor(figure, source) {
    const { role, phase, moves } = figure.status;
    this.#figure = figure;
    this.#source = source;
    this.#replay = checkbox(say('embedReplay'), !!source.replay && role !== 'watching');
    this.#replay.disabled = !source.replay;
    this.#still = checkbox(say('holdStill', moves), (role === 'watching' || role === 'replay') && phase === 'paused');
    // Whoever chooses a clip wants to see it play.
    figure.addEventListener('change', (event) => (this.#still.checked &&= /** @type {CustomEvent} */ (event).detail === null));
    this.#offer();
  }

  /**
   * @param {HTMLElement} place
   * @param {AbortSignal} closed
   */
  show(place, closed) {
    const boxes = [this.#bare, this.#loop, this.#still, this.#replay].map(({ row }) => row);
    const choices = create('div', { className: 'stack', onchange: () => this.#preview() }, create('div', { className: 'choices' }, ...boxes), this.#partsRow);
    this.#loop.onchange = () => (this.#still.checked &&= !this.#loop.checked);
    this.#figure.addEventListener('change', () => this.#preview(), { signal: closed });
    closed.addEventListener('abort', () => this.#stage.replaceChildren());
    place.replaceChildren(this.#stage, choices, this.#figure.node);
    this.#preview();
  }

  #preview() {
    const { link, attributes } = this.#offer();
    // An element that is playing would play on in its next game.
    if (!('autoplay' in attributes)) this.#stage.replaceChildren();
    const game = this.#stage.firstElementChild ?? this.#stage.appendChild(create('coil-snake'));
    const wanted = { ...attributes, link, lang: language() };
    for (const name of game.getAttributeNames()) if (!(name in wanted)) game.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted)) game.setAttribute(name, value);
  }

  /** Writes the snippets, and gives what they hold. */
  #offer() {
    const [figure, { fresh, bySolver, replay }] = [this.#figure, this.#source];
    const { clip, status: { role, moves, width, height } } = figure;
    const watched = this.#replay.checked || bySolver;
    // The solver's own game reaches the same position. Another player's does not.
    const canHold = moves > 0 && (this.#replay.checked || (bySolver && role === 'watching'));
    const still = canHold && this.#still.checked;
    const parts = this.#parts.filter(({ box }) => box.checked);
    figure.offerMoves(watched);
    [this.#loop.row.hidden, this.#still.row.hidden, this.#partsRow.hidden] = [!watched, !canHold, !this.#bare.checked];

    const chosen = {
      view: this.#bare.checked && ['board', ...parts.map(({ name }) => name)].join(' '),
      ...(watched && {
        from: clip.from > 0 && `${clip.from}`,
        to: clip.to !== null && `${clip.to}`,
        t: still && `${moves}`,
        autoplay: !still && '',
        loop: this.#loop.checked && '',
        controls: !this.#bare.checked && '',
        overlay: figure.overlay ?? false,
      }),
      marks: figure.marks || false,
    };
    const attributes = /** @type {Record<string, string>} */ (Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== false)));
    const boardHeight = Math.round(FIGURE_WIDTH * Math.min(2, height / width));
    const size = { width: Math.round((boardHeight * width) / height), height: parts.reduce((sum, part) => sum + part.height, boardHeight) };
    const link = this.#replay.checked ? replay : fresh;
    offerSnippets(link, attributes, this.#bare.checked ? size : undefined);
    return { link, attributes };
  }
}
