// The look's colours, as CSS and for a canvas. Canvas cannot read custom properties, so a hidden probe for each resolves them.

import { create } from '../base/dom.js';
import { LOOK } from './look.js';
import { outfitOf, outfitsForSeats, toCss } from './wardrobe.js';

/** @typedef {import('./look.js').Colour} Colour */
/** @typedef {import('./wardrobe.js').Outfit} Outfit */
/** @typedef {Record<Colour, string> & { shades: string[], outfit: Outfit, seats?: Palette[] }} Palette `shades` run from head to tail. */
/** @typedef {number[]} Channels Red, green and blue from 0 to 1, then alpha if there is one. */

const NAMES = Object.keys(LOOK.themed);

/** Declares the colours as custom properties, each of which gives way to the host's own. */
export const COLOUR_PROPERTIES = [
  ...Object.entries(LOOK.themed).map(([name, themed]) => (
    `--own-${name}:${toCss(themed)};--${name}:${themed.property ? `var(--coil-${themed.property},var(--own-${name}))` : `var(--own-${name})`};`
  )),
  ...Object.entries(LOOK.fixed).map(([name, colour]) => `--${name}:${colour};`),
  ...LOOK.mixed.map(({ name, from, to, share }) => `--${name}:color-mix(in srgb,var(--${from}),var(--${to}) ${100 * share}%);`),
].join('');

/** @type {(from: Channels, to: Channels, share: number) => Channels} */
const mix = (from, to, share) => from.map((channel, at) => (at < 3 ? channel + (to[at] - channel) * share : channel));

/** @param {Channels} channels Gives `#rrggbb`, which a canvas parses several times faster than `color-mix()`. */
const toHex = (channels) => channels.reduce((hex, channel) => hex + Math.round(255 * Math.min(Math.max(channel, 0), 1)).toString(16).padStart(2, '0'), '#');

/** @param {string} hex */
const fromHex = (hex) => hex.match(/\w\w/g)?.map((pair) => parseInt(pair, 16) / 255) ?? [];

/**
 * Gives a node that has `COLOUR_PROPERTIES` the outfit's colours as its own.
 * @type {(node: HTMLElement, outfit: Outfit) => void}
 */
export function dress({ style }, outfit) {
  const colours = Object.assign({}, LOOK.themed, ...Object.values(outfit).map((garment) => garment.colours));
  for (const name of NAMES) style.setProperty(`--own-${name}`, toCss(colours[name]));
}

/** @type {(themed: Channels[], outfit: Outfit) => Palette} `themed` is in the order of `NAMES`. */
function paletteOf(themed, outfit) {
  /** @type {Record<string, string>} */
  const colours = { ...LOOK.fixed, ...Object.fromEntries(NAMES.map((name, index) => [name, toHex(themed[index])])) };
  /** @type {(from: Colour, to: Colour, share: number) => string} */
  const blend = (from, to, share) => toHex(mix(fromHex(colours[from]), fromHex(colours[to]), share));
  for (const { name, from, to, share } of LOOK.mixed) colours[name] = blend(from, to, share);
  const shades = Array.from({ length: LOOK.body.shades }, (_, shade) => blend('snake', 'snake-tail', shade / (LOOK.body.shades - 1)));
  return /** @type {Palette} */ ({ ...colours, shades, outfit });
}

/** @type {(palette: Palette, seat?: number) => Palette} */
export const inSeat = (palette, seat = 0) => palette.seats?.[seat] ?? palette;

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
  node = create('div', { className: 'probe' }, ...NAMES.map((name) => swatchOf(`var(--${name})`)), swatchOf('light-dark(#fff,#000)'));
  /** Goes outside that part, to read what the host has set. */
  backdrop = create('div', { className: 'probe' }, ...['background', 'text'].map((name) => swatchOf(`var(--coil-${name},#0000)`)));

  /** @param {() => void} onChange Called when a theme or the host's CSS changes a colour. */
  constructor(onChange) {
    for (const node of [this.node, this.backdrop]) node.addEventListener('transitionend', onChange);
  }

  /**
   * It also picks the colours that the host left out, so that words show on those that it set.
   * @param {Outfit} outfit
   * @param {string[]} [characters] In versus, who began in each seat.
   */
  read(outfit = outfitOf([]), characters) {
    const { style } = /** @type {HTMLElement} */ (this.node.parentNode);
    const [paper, ink] = [...this.backdrop.children].map(channelsOf).map((colour) => ((colour[3] ?? 1) > 0.5 ? colour : undefined));
    const light = paper ? isLight(paper) : ink && !isLight(ink);
    style.colorScheme = light === undefined ? '' : light ? 'light' : 'dark';
    const channels = [...this.node.children].map(channelsOf);
    style.setProperty('--on-snake', isLight(channels[NAMES.indexOf('snake')]) ? '#000' : '#fff');
    const scheme = isLight(channels[NAMES.length]) ? 'light' : 'dark';
    const seats = characters && outfitsForSeats(outfit, characters).map((worn) => {
      const own = (/** @type {string} */ name) => worn !== outfit && worn.snake.colours?.[name]?.[scheme];
      return paletteOf(NAMES.map((name, index) => (own(name) ? fromHex(`${own(name)}`) : channels[index])), worn);
    });
    return { ...paletteOf(channels, outfit), seats };
  }
}
