// Canvas cannot read CSS custom properties, so a hidden probe for each colour resolves them.

import { create } from '../dom.js';

const NAMES = /** @type {const} */ ([
  'board', 'text', 'snake', 'snake-tail', 'food', 'accent', 'danger', 'safe', 'rival',
]);

/** @typedef {Record<typeof NAMES[number], string>} Palette */

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share How much of `to`, from 0 to 1.
 */
export const mix = (from, to, share) => `color-mix(in oklab,${from},${to} ${Math.round(share * 100)}%)`;

export class Probe {
  #swatches = NAMES.map((name) => {
    const swatch = create('i');
    swatch.style.color = `var(--${name})`;
    return swatch;
  });

  node = create('div', { className: 'probe' }, ...this.#swatches);

  /** @param {() => void} onChange Called when a theme or the host's CSS changes a colour. */
  constructor(onChange) {
    this.node.addEventListener('transitionend', onChange);
  }

  read() {
    const colours = this.#swatches.map((swatch, index) => [NAMES[index], getComputedStyle(swatch).color]);
    return /** @type {Palette} */ (Object.fromEntries(colours));
  }
}
