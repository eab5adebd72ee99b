// The element's own colours, read from its style sheet, so that a level looks here as it does in a game.

import { create } from '../base/dom.js';
import { COLOUR_PROPERTIES, Probe } from '../draw/palette.js';
import css from '../element/style.css?text';

/** Sends `change` when the theme does. */
export const colours = new EventTarget();

/** @type {import('../draw/palette.js').Palette | undefined} */
let read;

const probe = new Probe(() => {
  read = undefined;
  colours.dispatchEvent(new Event('change'));
});
const sheet = new CSSStyleSheet();
sheet.replaceSync(`${css}.root{${COLOUR_PROPERTIES}}`);
const shadow = document.body.appendChild(create('div', { className: 'unseen' })).attachShadow({ mode: 'open' });
shadow.adoptedStyleSheets = [sheet];
shadow.append(create('div', { className: 'root' }, create('div', {}, probe.node), probe.backdrop));

export const palette = () => (read ??= probe.read());
