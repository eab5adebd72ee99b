// The names that float by the snakes' heads.

import { create, update } from '../base/dom.js';

/**
 * @typedef {object} Tag
 * @property {string} text
 * @property {number[]} corner That of the head's cell, in CSS pixels from the board's.
 * @property {string} [className]
 */

export class Tags {
  node = create('div');
  /** @type {HTMLElement[]} */
  #nodes = [];

  /**
   * @param {Tag[]} tags
   * @param {{ side: number, width: number }} board A cell's side and the board's width, in CSS pixels.
   */
  show(tags, { side, width }) {
    while (this.#nodes.length < tags.length) this.#nodes.push(this.node.appendChild(create('bdi')));
    this.#nodes.forEach((node, index) => {
      update(node, { hidden: index >= tags.length });
      if (node.hidden) return;
      const { text, corner: [x, y], className = '' } = tags[index];
      update(node, { textContent: text, className: `tag ${className}` });
      // It leans away from the nearer side, so that all of it shows.
      const across = `calc(${x + side / 2}px - ${(100 * (x + side / 2)) / width}%)`;
      node.style.translate = `${across} ${y < side ? `${y + side}px` : `calc(${y}px - 100%)`}`;
    });
  }
}
