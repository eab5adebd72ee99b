// Canvas cannot read CSS custom properties, so a hidden probe for each colour resolves them.

import { create } from '../../shared/dom.js';

const NAMES = /** @type {const} */ ([
  'board', 'text', 'snake', 'snake-tail', 'food', 'accent', 'danger', 'safe', 'rival',
]);

const SHADES = 32;

/** @typedef {typeof NAMES[number]} Colour */
/** @typedef {Record<Colour | 'checker', string> & { shades: string[] }} Palette `shades` run from head to tail. */

/**
 * Gives `rgb()`, which a canvas parses several times faster than `color-mix()`.
 * @param {number[]} from Red, green and blue from 0 to 1, then alpha if there is one.
 */
function mix(from, to = from, share = 0) {
  const [red, green, blue] = [0, 1, 2].map((at) => Math.round(255 * (from[at] + (to[at] - from[at]) * share)));
  return `rgba(${red},${green},${blue},${from[3] ?? 1})`;
}

export class Probe {
  #swatches = NAMES.map((name) => {
    const swatch = create('i');
    // Mixing a colour with itself turns any notation into sRGB.
    swatch.style.color = `color-mix(in srgb,var(--${name}),var(--${name}))`;
    return swatch;
  });

  node = create('div', { className: 'probe' }, ...this.#swatches);

  /** @param {() => void} onChange Called when a theme or the host's CSS changes a colour. */
  constructor(onChange) {
    this.node.addEventListener('transitionend', onChange);
  }

  read() {
    const channels = this.#swatches.map((swatch) => getComputedStyle(swatch).color.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? []);
    const [board, text, head, tail] = channels;
    return /** @type {Palette} */ ({
      ...Object.fromEntries(NAMES.map((name, index) => [name, mix(channels[index])])),
      checker: mix(board, text, 0.04),
      shades: Array.from({ length: SHADES }, (_, shade) => mix(head, tail, shade / (SHADES - 1))),
    });
  }
}
