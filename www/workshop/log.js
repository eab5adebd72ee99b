// What the bot has logged, each line beside the count of moves at which it was written.

import { create, update } from '../base/dom.js';
import { figure } from '../base/language.js';
import { find } from '../site/find.js';
import { MOST_LINES_A_MOVE } from '../site/sandbox/protocol.js';
import { say } from './words.js';

/** @import { Line } from '../site/sandbox/protocol.js' */

/** Past this many lines, the older half goes. */
const MOST_KEPT = 20_000;
/** Lines listed on each side of the position shown. */
const AROUND = 60;

const list = find('log', HTMLOListElement);
const empty = find('log-empty', HTMLElement);

export class Log {
  /** @type {Line[]} */
  #lines = [];
  #seek;
  #shown = '';

  /** @param {(moves: number) => void} seek */
  constructor(seek) {
    this.#seek = seek;
  }

  /** @param {Line} line */
  add(line) {
    if (this.#lines.push(line) > MOST_KEPT) this.#lines.splice(0, MOST_KEPT / 2);
  }

  /** Drops the lines from this count of moves on. */
  forget(from = 0) {
    this.#lines = this.#lines.filter(({ move }) => move < from);
    this.#shown = '';
  }

  /** @param {number} moves Those of the position shown. */
  show(moves) {
    const end = this.#lines.findLastIndex(({ move }) => move <= moves) + 1;
    const lines = this.#lines.slice(Math.max(0, end - AROUND), end + AROUND);
    const isNow = this.#lines[end - 1]?.move === moves;
    const shown = `${end} ${this.#lines.length} ${isNow} ${document.documentElement.lang}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    update(empty, { hidden: lines.length > 0 });
    update(list, { hidden: lines.length === 0 });
    const rows = lines.map(({ move, text }) => create(
      'li',
      { className: move > moves ? 'later' : '', ariaCurrent: `${move === moves}`, onclick: () => getSelection()?.isCollapsed && this.#seek(move) },
      create('b', {}, figure(move)),
      text === undefined ? create('i', {}, say('linesLeftOut', MOST_LINES_A_MOVE)) : create('span', {}, text),
    ));
    list.replaceChildren(...rows);
    const latest = rows[Math.min(end, AROUND) - 1];
    list.scrollTop = latest ? latest.offsetTop + 2 * latest.offsetHeight - list.clientHeight : 0;
  }
}
