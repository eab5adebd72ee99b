// What a picture and an embed both show of a game: a clip, the thinking view and the writer's marks.

import { checkMarks, linkParams } from '../../base/core.js';
import { create, messageOf } from '../../base/dom.js';
import { language, say } from '../../site/words.js';
import { element } from '../game.js';
import { timeline } from './timeline.js';

/** @type {Map<string, string>} The marks that were typed, by seed link, so that closing Share loses none. */
const typed = new Map();

/**
 * @param {string} text
 * @param {boolean} checked
 */
export function checkbox(text, checked) {
  const box = create('input', { type: 'checkbox', checked });
  return Object.assign(box, { row: create('label', {}, box, text) });
}

/** @param {string} name A parameter of the link that names the game on screen. */
const linked = (name) => linkParams(element.gameLink(), [name], language())[0] ?? '';

/** The game as Share found it, and the choices made for it. It sends `change`, whose `detail` is a count of moves that was set. */
export class Figure extends EventTarget {
  status = element.status();
  #found = element.snapshot();
  /** Without its clip, so that another can be chosen. */
  snapshot = { ...this.#found, clip: { from: 0, to: null } };
  clip = this.#found.clip;
  playsOn = this.status.role === 'watching' && !this.status.ended;
  #layers = linked('overlay');
  /** The last that were sound. */
  marks = typed.get(element.seedLink()) ?? linked('marks');
  #thinking = checkbox(say('withThinking'), this.status.explaining);
  #timeline = timeline(this.clip, { total: this.status.total, playsOn: this.playsOn }, (moves) => this.#tell(moves));
  #field = create('input', { id: 'marks', value: this.marks, placeholder: 'arrow 1,1 4,1; circle 2,2; label 3,3 …', spellcheck: false, autocapitalize: 'off' });
  #hint = create('small', { id: 'marks-hint', role: 'status' }, say('marksHint'));
  #marks = create('div', { className: 'marks' }, create('label', { htmlFor: 'marks' }, say('marks')), this.#field, this.#hint);
  node = create('div', { className: 'stack' }, this.#timeline, this.#thinking.row, this.#marks);

  constructor() {
    super();
    this.#thinking.onchange = () => this.#tell();
    this.#field.setAttribute('aria-describedby', this.#hint.id);
    // A mark is wrong until it is finished, so a fault is told only once the typing is over.
    this.#field.oninput = () => this.#readMarks(false);
    this.#field.onchange = () => this.#readMarks(true);
  }

  /** The value of `overlay`, if the thinking view shows. */
  get overlay() {
    return this.#thinking.checked ? this.#layers : undefined;
  }

  get hasMoves() {
    return this.status.total > 0 || this.playsOn;
  }

  /** @param {boolean} watched Otherwise there are no moves to clip or explain. */
  offerMoves(watched) {
    this.#timeline.hidden = this.#thinking.row.hidden = !watched;
  }

  /** @param {boolean} done */
  #readMarks(done) {
    const [{ width, height }, marks] = [this.status, this.#field.value.trim()];
    let fault = '';
    try {
      checkMarks(marks, width, height, language());
    } catch (error) {
      fault = messageOf(error);
    }
    if (fault && !done) return;
    this.#field.ariaInvalid = `${!!fault}`;
    this.#hint.textContent = fault || say('marksHint');
    if (fault || marks === this.marks) return;
    typed.set(element.seedLink(), (this.marks = marks));
    this.#tell();
  }

  /** @param {number} [moves] */
  #tell(moves) {
    this.dispatchEvent(new CustomEvent('change', { detail: moves }));
  }
}
