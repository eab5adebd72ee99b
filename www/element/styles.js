// Gives a shadow tree its styles and the look's colours, in a way that a strict Content-Security-Policy allows.

import { COLOUR_PROPERTIES } from '../draw/palette.js';
import base from './base.css?text';

/** @type {WeakMap<Document, Map<string, CSSStyleSheet>>} A constructed sheet belongs to one document. */
const made = new WeakMap();

/** @type {(shadow: ShadowRoot, css: string) => void} */
export function adoptStyles(shadow, css) {
  const { ownerDocument } = shadow;
  const sheets = made.get(ownerDocument) ?? new Map();
  if (!sheets.has(css)) {
    made.set(ownerDocument, sheets.set(css, new (ownerDocument.defaultView ?? window).CSSStyleSheet()));
    sheets.get(css).replaceSync(`${base}${css}.root{${COLOUR_PROPERTIES}}`);
  }
  shadow.adoptedStyleSheets = [sheets.get(css)];
}
