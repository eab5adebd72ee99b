// What a picture and an embed both show of a game: a clip, the thinking view and the writer's marks.

import { checkMarks, linkParams } from '../../base/core.js';
import { create, messageOf, update } from '../../base/dom.js';
import { language, say } from '../../site/words.js';
import { element } from '../game.js';
import { checkbox, keptMarks } from './kept.js';
import { Timeline } from './timeline.js';

/** @param {string} name A parameter of the link that names the game on screen. */
const linked = (name) => linkParams(element.gameLink(), [name], language())[0] ?? '';

/** The game as Share found it, and the choices made for it. It sends `change`, whose `detail` is a count of moves that was set. */
export class Figure extends EventTarget {
  status = element.status();
  #found = element.snapshot();
  /** Without its clip, so that another can be chosen. */
  snapshot = { ...this.#found, clip: { from: 0, to: null } };
  playsOn = this.status.role === 'watching' && !this.status.ended;
  timeline = new Timeline(this.#found.clip, { total: this.status.total, playsOn: this.playsOn }, (moves) => this.#tell(moves));
  thinking = checkbox(say('withThinking'), this.status.explaining);
  #layers = linked('overlay');
  #field = create('input', {
    id: 'marks',
    value: keptMarks.get(element.seedLink()) ?? linked('marks'),
    placeholder: 'arrow 1,1 4,1; circle 2,2; label 3,3 …',
    spellcheck: false,
    autocapitalize: 'off',
  });
  #hint = create('small', { id: 'marks-hint', role: 'status' });
  #marks = create('div', { className: 'marks' }, create('label', { htmlFor: 'marks' }, say('marks')), this.#field, this.#hint);
  #reason = create('p', { id: 'withheld', hidden: true });
  #fields = create('div', { className: 'stack' }, this.timeline.node, this.thinking.row, this.#marks);
  node = create('div', { className: 'stack' }, this.#fields, this.#reason);

  constructor() {
    super();
    this.thinking.onchange = () => this.#tell();
    this.#field.setAttribute('aria-describedby', this.#hint.id);
    // A mark is wrong until it is finished, so its fault is told only once the typing is over.
    this.#field.onchange = () => this.#showMarksFault();
    this.#field.oninput = () => {
      keptMarks.set(element.seedLink(), this.#field.value);
      if (!this.marksFault) this.#showMarksFault();
      this.#tell();
    };
    this.#showMarksFault();
  }

  /** The value of `overlay`, if the thinking view shows. */
  get overlay() {
    return this.thinking.checked ? this.#layers : undefined;
  }

  get marks() {
    return this.#field.value.trim();
  }

  get marksFault() {
    try {
      checkMarks(this.marks, this.status.width, this.status.height, language());
      return '';
    } catch (error) {
      return messageOf(error);
    }
  }

  /** Why the fields name nothing that can be shared, or else empty. */
  get fault() {
    return (this.marksFault && say('badMarks')) || (this.timeline.node.hidden ? '' : this.timeline.fault);
  }

  get hasMoves() {
    return this.status.total > 0 || this.playsOn;
  }

  /** @param {boolean} watched Otherwise there are no moves to clip or explain. */
  offerMoves(watched) {
    this.timeline.node.hidden = this.thinking.row.hidden = !watched;
  }

  /** @param {boolean} apply A race has none of them. */
  offerFields(apply) {
    this.#fields.hidden = !apply;
  }

  /** @param {string} reason Why something is withheld. An empty one takes that away. */
  explain(reason) {
    update(this.#reason, { hidden: !reason, textContent: reason });
  }

  #showMarksFault() {
    const fault = this.marksFault;
    this.#field.ariaInvalid = `${!!fault}`;
    this.#hint.textContent = fault || say('marksHint');
  }

  /** @param {number} [moves] */
  #tell(moves) {
    this.dispatchEvent(new CustomEvent('change', { detail: moves }));
  }
}
