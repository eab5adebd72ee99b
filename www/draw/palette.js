// The look's colours, as CSS and for a canvas. Canvas cannot read custom properties, so a hidden probe for each resolves them.

import { create } from '../base/dom.js';
import { LOOK } from './look.js';

/** @typedef {import('./look.js').Colour} Colour */
/** @typedef {Record<Colour, string> & { shades: string[] }} Palette `shades` run from head to tail. */
/** @typedef {number[]} Channels Red, green and blue from 0 to 1, then alpha if there is one. */

const NAMES = Object.keys(LOOK.themed);

/** Declares the colours as custom properties, each of which gives way to the host's own. */
export const COLOUR_PROPERTIES = [
  ...Object.entries(LOOK.themed).map(([name, { light, dark, property }]) => {
    const own = `light-dark(${light},${dark})`;
    return `--own-${name}:${own};--${name}:${property ? `var(--coil-${property},${own})` : own};`;
  }),
  ...Object.entries(LOOK.fixed).map(([name, colour]) => `--${name}:${colour};`),
  ...LOOK.mixed.map(({ name, from, to, share }) => `--${name}:color-mix(in srgb,var(--${from}),var(--${to}) ${100 * share}%);`),
].join('');

/** @type {(from: Channels, to: Channels, share: number) => Channels} */
const mix = (from, to, share) => from.map((channel, at) => (at < 3 ? Math.round(255 * (channel + (to[at] - channel) * share)) / 255 : channel));

/**
 * Gives `rgba()`, which a canvas parses several times faster than `color-mix()`.
 * @param {Channels} channels
 */
const toCss = ([red, green, blue, alpha = 1]) => `rgba(${[red, green, blue].map((channel) => Math.round(255 * channel))},${alpha})`;

/** @param {string} hex */
const fromHex = (hex) => hex.match(/\w\w/g)?.map((pair) => parseInt(pair, 16) / 255) ?? [];

/** @param {Channels[]} themed In the order of `NAMES`. */
function paletteOf(themed) {
  const colours = Object.fromEntries(NAMES.map((name, index) => [name, themed[index]]));
  for (const [name, hex] of Object.entries(LOOK.fixed)) colours[name] = fromHex(hex);
  for (const { name, from, to, share } of LOOK.mixed) colours[name] = mix(colours[from], colours[to], share);
  const { shades } = LOOK.body;
  return /** @type {Palette} */ ({
    ...Object.fromEntries(Object.entries(colours).map(([name, channels]) => [name, toCss(channels)])),
    shades: Array.from({ length: shades }, (_, shade) => toCss(mix(colours.snake, colours['snake-tail'], shade / (shades - 1)))),
  });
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
    style.setProperty('--on-snake', isLight(channels[NAMES.indexOf('snake')]) ? '#000' : '#fff');
    return paletteOf(channels);
  }
}
