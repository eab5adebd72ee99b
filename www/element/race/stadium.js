// A race's shadow tree: the lanes, the buttons, the verdict and any notice.

import { create, named, update } from '../../base/dom.js';
import { iconButton } from '../../base/icons.js';
import { showToggle } from '../hud.js';
import { guessParamsBeforeWasm, guessSize } from '../options.js';
import { Poster } from '../poster.js';
import { adoptStyles } from '../styles.js';
import { Standings } from './standings.js';
import css from './style.css?text';

/** @import { RaceStatus } from '../../generated/types.d.ts' */

const LANES = [1, 2, 3, 4];

export class Stadium {
  /** @type {import('../card.js').Notice | undefined} */
  notice;
  poster = new Poster();
  root = create('div', { className: 'root empty' });
  #lanes = LANES.map((number) => {
    const [name, place] = [create('b'), create('div', { className: 'place' })];
    const slot = create('slot', { name: `lane-${number}` }, name);
    const node = create('div', { className: `lane lane${number}`, part: 'lane' }, create('div', { className: 'row' }, create('i', { className: 'key' }), slot), place);
    return { name, slot, place, node };
  });

  #standings = new Standings();
  #message = create('p');
  #retry = create('button', { part: 'button action', onclick: () => this.notice?.retry?.() });
  #notice = create('div', { className: 'row notice', role: 'alert', hidden: true }, this.#message, this.#retry);
  #toggle;
  #reset;
  #shadow;

  /**
   * @param {HTMLElement} host
   * @param {{ play(): void, toggle(): void, reset(): void }} actions
   */
  constructor(host, { play, toggle, reset }) {
    this.poster.node.onclick = play;
    this.#toggle = iconButton('play', { part: 'button play', onclick: toggle });
    this.#reset = iconButton('again', { part: 'button reset', onclick: reset });
    const lanes = create('div', { className: 'lanes', part: 'lanes' }, ...this.#lanes.map(({ node }) => node), this.poster.node);
    const bar = create('div', { className: 'row bar' }, this.#toggle, this.#reset, this.#standings.verdict);
    const results = create('div', { className: 'results' }, create('slot', { name: 'aside' }), this.#standings.node);
    this.root.append(create('div', { className: 'layout' }, lanes, bar, this.#notice, results));
    this.#shadow = host.attachShadow({ mode: 'open' });
    this.#shadow.append(create('div', { className: 'sizer' }), this.root);
  }

  adoptStyles() {
    adoptStyles(this.#shadow, css);
  }

  /** @param {import('../../coil.d.ts').CoilSnake[]} boards */
  seat(boards) {
    this.#lanes.forEach(({ place }, lane) => place.replaceChildren(...boards.slice(lane, lane + 1)));
    boards[0]?.ready.then(() => this.#reserve(boards[0].status())).catch(() => {});
  }

  /** @param {{ width: number, height: number }} grid */
  #reserve({ width, height }) {
    this.root.style.setProperty('--aspect', `${width / height}`);
  }

  /** @type {(status: RaceStatus | undefined, options: import('../options.js').Options, say: import('../words.js').Say) => void} */
  show(status, { theme, language }, say) {
    update(this.root, { lang: language });
    update(this.root.dataset, { theme });
    if (status) this.root.classList.remove('empty');
    if (this.root.matches('.empty')) this.#holdTheRoom();
    if (status) this.#name(status.racers.toSorted((a, b) => a.lane - b.lane).map(({ name }) => name));
    showToggle(this.#toggle, status?.phase === 'running', say);
    const disabled = !status || status.phase === 'idle';
    if (disabled && this.#shadow.activeElement === this.#reset) this.#toggle.focus({ preventScroll: true });
    update(this.#reset, { ...named(say('reset')), disabled });
    this.#standings.show(status, this.#lanes.filter(({ node }) => !node.hidden).length, language);
    update(this.#notice, { hidden: !this.notice });
    update(this.#message, { textContent: this.notice?.message ?? '' });
    update(this.#retry, { hidden: !this.notice?.retry, textContent: say('tryAgain') });
  }

  /** Until the wasm has come, by what the attributes seem to say. */
  #holdTheRoom() {
    const host = /** @type {HTMLElement} */ (this.#shadow.host);
    this.root.classList.toggle('postered', this.poster.isThere);
    this.#reserve(guessSize(host));
    this.#name((guessParamsBeforeWasm(host).arena ?? host.getAttribute('players'))?.match(/[\w-]+/g) ?? ['', '']);
  }

  /** @param {string[]} names A lane with none shows only if the host has given it a heading. */
  #name(names) {
    this.#lanes.forEach(({ name, slot, node }, lane) => {
      update(name, { textContent: names[lane] ?? '' });
      update(node, { hidden: lane >= names.length && slot.assignedNodes().length === 0 });
    });
  }
}
