// Canvas cannot read CSS custom properties, so a hidden probe for each colour resolves them.

import { create } from '../../shared/dom.js';

const NAMES = /** @type {const} */ ([
  'board', 'text', 'snake', 'snake-tail', 'food', 'accent', 'danger', 'safe', 'rival', 'wall',
]);

const SHADES = 32;

/** @typedef {typeof NAMES[number]} Colour */
/** @typedef {Record<Colour | 'checker' | 'wallSide', string> & { shades: string[] }} Palette `shades` run from head to tail. */

/**
 * Gives `rgb()`, which a canvas parses several times faster than `color-mix()`.
 * @param {number[]} from Red, green and blue from 0 to 1, then alpha if there is one.
 */
function mix(from, to = from, share = 0) {
  const [red, green, blue] = [0, 1, 2].map((at) => Math.round(255 * (from[at] + (to[at] - from[at]) * share)));
  return `rgba(${red},${green},${blue},${from[3] ?? 1})`;
}

/**
 * Whether black reads better on it than white.
 * @param {number[]} colour
 */
const isLight = ([red, green, blue]) => 0.2126 * red ** 2.2 + 0.7152 * green ** 2.2 + 0.0722 * blue ** 2.2 > 0.18;

/** @param {string} colour */
function swatchOf(colour) {
  const swatch = create('i');
  // Mixing a colour with itself turns any notation into sRGB.
  swatch.style.color = `color-mix(in srgb,${colour},${colour})`;
  return swatch;
}

/** @param {Element} swatch */
const channelsOf = (swatch) => getComputedStyle(swatch).color.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];

export class Probe {
  /** Goes inside the part whose colours it reads and completes. */
  node = create('div', { className: 'probe' }, ...NAMES.map((name) => swatchOf(`var(--${name})`)));
  /** Goes outside that part, to read what the host has set. */
  backdrop = create('div', { className: 'probe' }, ...['background', 'text'].map((name) => swatchOf(`var(--coil-${name},#0000)`)));

  /** @param {() => void} onChange Called when a theme or the host's CSS changes a colour. */
  constructor(onChange) {
    for (const node of [this.node, this.backdrop]) node.addEventListener('transitionend', onChange);
  }

  /** It also picks the colours that the host left out, so that words show on those that it set. */
  read() {
    const { style } = /** @type {HTMLElement} */ (this.node.parentNode);
    const [paper, ink] = [...this.backdrop.children].map(channelsOf).map((colour) => ((colour[3] ?? 1) > 0.5 ? colour : undefined));
    const light = paper ? isLight(paper) : ink && !isLight(ink);
    style.colorScheme = light === undefined ? '' : light ? 'light' : 'dark';
    const channels = [...this.node.children].map(channelsOf);
    const [board, text, head, tail] = channels;
    style.setProperty('--on-snake', isLight(head) ? '#000' : '#fff');
    return /** @type {Palette} */ ({
      ...Object.fromEntries(NAMES.map((name, index) => [name, mix(channels[index])])),
      wallSide: mix(channels[NAMES.indexOf('wall')], [0, 0, 0], 0.28),
      checker: mix(board, text, 0.04),
      shades: Array.from({ length: SHADES }, (_, shade) => mix(head, tail, shade / (SHADES - 1))),
    });
  }
}
