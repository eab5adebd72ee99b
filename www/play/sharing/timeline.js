// Chooses a clip: two handles on the game's timeline, and the same two counts as numbers.

import { create } from '../../base/dom.js';
import { say } from '../../site/words.js';
import { kept } from './kept.js';

/** @import { Clip } from '../../generated/types.d.ts' */

/** The most that a replay holds. */
export const MOST_MOVES = 100_000_000;

const countField = (/** @type {string} */ placeholder) => create('input', { type: 'number', min: '0', max: `${MOST_MOVES}`, placeholder });
const handle = (/** @type {string} */ ariaLabel) => create('input', { type: 'range', min: '0', ariaLabel });

/** The fields hold the clip just as it is typed, and the handles follow them. */
export class Timeline {
  #from = countField('0');
  #to = countField(say('theEnd'));
  #start = handle(say('clipStart'));
  #end = handle(say('clipEnd'));
  #track = create('div', { className: 'track' }, this.#start, this.#end);
  #game;
  #span = 1;
  node = create(
    'div',
    { className: 'clip' },
    this.#track,
    create('div', { className: 'choices' }, create('label', {}, say('fromMove'), this.#from), create('label', {}, say('toMove'), this.#to)),
  );

  /**
   * @param {Clip} clip That of the game on screen.
   * @param {{ total: number, playsOn: boolean }} game A solver that plays on can be clipped past its moves so far.
   * @param {(moves: number) => void} changed Is given the count that was set.
   */
  constructor(clip, game, changed) {
    this.#game = game;
    [this.#from.value, this.#to.value] = [kept.get('from') ?? `${clip.from}`, kept.get('to') ?? `${clip.to ?? ''}`];
    /** @type {(field: HTMLInputElement, value?: number | '') => void} */
    const set = (field, value) => {
      if (value !== undefined) field.value = `${value}`;
      kept.set('from', this.#from.value).set('to', this.#to.value);
      this.#showHandles();
      changed(field === this.#from ? this.clip.from : this.clip.to ?? game.total);
    };
    for (const field of [this.#from, this.#to]) field.oninput = () => set(field);
    this.#start.oninput = () => set(this.#from, Math.max(0, Math.min(this.#start.valueAsNumber, (this.clip.to ?? this.#span) - 1)));
    this.#end.oninput = () => set(this.#to, this.#end.valueAsNumber < this.#span ? Math.max(this.#end.valueAsNumber, this.clip.from + 1) : '');
    this.#showHandles();
  }

  /** @returns {Clip} With no `to` it runs to the end of the game. */
  get clip() {
    const count = (/** @type {HTMLInputElement} */ field) => (field.value && field.validity.valid ? field.valueAsNumber : null);
    return { from: count(this.#from) ?? 0, to: count(this.#to) };
  }

  /** The count of moves that a game needs for the clip. */
  get reach() {
    const { from, to } = this.clip;
    return Math.max(from && from + 1, to ?? 0);
  }

  /** Why the fields name no clip of this game, or else empty. */
  get fault() {
    const [{ from, to }, { total, playsOn }] = [this.clip, this.#game];
    if (!this.#from.validity.valid || !this.#to.validity.valid) return say('badClip', MOST_MOVES);
    if (to !== null && to <= from) return say('emptyClip');
    return !playsOn && this.reach > total ? say('clipPastEnd', total) : '';
  }

  #showHandles() {
    const [{ from, to }, { total, playsOn }] = [this.clip, this.#game];
    const span = (this.#span = Math.max(this.#span, total, playsOn ? this.reach : 0));
    Object.assign(this.#start, { max: span, value: from });
    Object.assign(this.#end, { max: span, value: to ?? span });
    this.#track.style.setProperty('--from', `${this.#start.valueAsNumber / span}`);
    this.#track.style.setProperty('--to', `${this.#end.valueAsNumber / span}`);
    // Where the handles meet, the one on top must have room to move.
    this.#start.classList.toggle('on-top', from > span / 2);
  }
}
