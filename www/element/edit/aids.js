// What an editable board shows: a hint, handles on the foods, the keys' cursor, and why an edit was refused.

import { create, named, update } from '../../base/dom.js';
import { iconButton } from '../../base/icons.js';
import { locate } from '../../draw/path.js';

/** @import { Editable, Scene } from '../../generated/types.d.ts' */

const REFUSAL_MS = 2500;

export class Aids {
  /** While it is pressed a finger draws, and the board does not scroll the page. */
  #pencil = iconButton('pencil', { className: 'icon pencil', part: 'button pencil', ariaPressed: 'false', onclick: () => this.draw(!this.isDrawing) });
  #hint = create('p', { part: 'hint', role: 'status' });
  #handles = create('div');
  #cursor = create('div', { className: 'cell cursor' });
  #refused = create('div', { className: 'cell refused', hidden: true });
  #reason = create('div', { className: 'reason', part: 'refusal', role: 'alert', hidden: true });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #root;

  /** @param {import('../layout.js').Layout} layout */
  constructor({ root, board, bar }) {
    this.#root = root;
    board.node.append(this.#handles, this.#cursor, this.#refused, this.#reason);
    bar.prepend(this.#pencil, this.#hint);
  }

  get isDrawing() {
    return this.#pencil.ariaPressed === 'true';
  }

  /** @param {boolean} isDrawing */
  draw(isDrawing) {
    this.#pencil.ariaPressed = `${isDrawing}`;
    this.#root.classList.toggle('drawing', isDrawing);
  }

  /** @type {(editable: Editable | undefined, sealed: string | null | undefined, say: import('../words.js').Say) => void} */
  hint(editable, sealed, say) {
    update(this.#pencil, { ...named(say('drawWalls')), hidden: !editable || editable === 'food' });
    if (this.#pencil.hidden && this.isDrawing) this.draw(false);
    update(this.#hint, { textContent: sealed ?? (editable ? say(`${editable}Hint`) : ''), className: sealed ? 'sealed' : '' });
  }

  /** @type {(scene: Scene, foods: number[], cursor: number | undefined) => void} */
  place(scene, foods, cursor) {
    const handles = this.#handles.children;
    while (handles.length < foods.length) this.#handles.append(create('div', { className: 'cell handle' }));
    [.../** @type {HTMLCollectionOf<HTMLElement>} */ (handles)].forEach((handle, index) => put(handle, foods[index], scene));
    put(this.#cursor, cursor, scene);
    this.#cursor.classList.toggle('holding', scene.held !== null);
  }

  /** @param {Element} target Gives the cell of the food whose handle it is. */
  foodOf(target) {
    return target.matches('.handle') ? Number(target.getAttribute('data-cell')) : undefined;
  }

  /** @type {(scene: Scene, cell: number, reason: string) => void} */
  refuse(scene, cell, reason) {
    put(this.#refused, cell, scene);
    Object.assign(this.#reason, { hidden: false, textContent: reason });
    this.#reason.classList.toggle('low', cell < (scene.status.width * scene.status.height) / 2);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.forgive(), REFUSAL_MS);
  }

  forgive() {
    this.#refused.hidden = this.#reason.hidden = true;
  }
}

/** @type {(node: HTMLElement, cell: number | undefined, scene: Scene) => void} With no cell it is hidden. */
function put(node, cell, { status: { width, height } }) {
  update(node, { hidden: cell === undefined });
  if (cell === undefined) return;
  const [x, y] = locate(cell, { width });
  update(node.dataset, { cell: `${cell}` });
  update(node.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%`, width: `${100 / width}%`, height: `${100 / height}%` });
}
