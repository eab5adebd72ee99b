// The colours that a board has on screen, for its picture.

import { create } from '../../base/dom.js';
import { LOOK } from '../../draw/look.js';
import { COLOUR_PROPERTIES, Probe } from '../../draw/palette.js';

/** @param {Element} board A `<coil-snake>` that follows the page's theme. */
export function paletteOf(board) {
  const [probe, styles] = [new Probe(() => {}), getComputedStyle(board)];
  const node = document.body.appendChild(create('div', { hidden: true }, probe.node, probe.backdrop));
  node.style.cssText = COLOUR_PROPERTIES;
  for (const { property } of Object.values(LOOK.themed)) {
    if (property) node.style.setProperty(`--coil-${property}`, styles.getPropertyValue(`--coil-${property}`));
  }
  const palette = probe.read();
  node.remove();
  return palette;
}
