// The element's own colours, so that a level looks here as it does in a game.

import { create } from '../base/dom.js';
import { COLOUR_PROPERTIES, Probe } from '../draw/palette.js';

/** Sends `change` when the theme does. */
export const colours = new EventTarget();

/** @type {import('../draw/palette.js').Palette | undefined} */
let read;

const probe = new Probe(() => {
  read = undefined;
  colours.dispatchEvent(new Event('change'));
});
const node = document.body.appendChild(create('div', { className: 'unseen' }, probe.node, probe.backdrop));
node.style.cssText = COLOUR_PROPERTIES;

export const palette = () => (read ??= probe.read());
