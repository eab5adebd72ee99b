// The one set of icons, for the element and the site. Each is a line on a grid of 24, in the text's colour.

import { create } from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';
const SPEAKER = 'M3 9.5h4L12 5v14l-5-4.5H3z';

const OUTLINES = {
  back: 'M15 5l-7 7 7 7',
  onward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  loud: `${SPEAKER}M15.5 9q2 3 0 6m3-9q4.5 6 0 12`,
  quiet: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 14v6M8 20h8',
  clock: 'M12 6a7.5 7.5 0 1 0 .01 0M12 10v3.5l2.5 1.5M10 2.5h4',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10.5v1m5-1v1',
  gear: 'M10 3h4l.6 2.7 1.6.9 2.6-.8 2 3.4-2 1.9v1.8l2 1.9-2 3.4-2.6-.8-1.6.9L14 21h-4l-.6-2.7-1.6-.9-2.6.8-2-3.4 2-1.9v-1.8l-2-1.9 2-3.4 2.6.8 1.6-.9zM12 9.5a2.5 2.5 0 1 0 .01 0',
  sliders: 'M4 8h9m4 0h3M4 16h3m4 0h9M15 5v6M9 13v6',
  more: 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  book: 'M12 7q-3-3-9-2v13q6-1 9 2 3-3 9-2V5q-6-1-9 2v13',
  code: 'M8 7l-5 5 5 5m8-10l5 5-5 5M13.5 5l-3 14',
  rising: 'M3 18l6-6 4 3 8-8M15 7h6v6',
  slow: 'M9 6l6 6-6 6',
  brisk: 'M6 6l6 6-6 6m7-12l6 6-6 6',
  fast: 'M3 6l6 6-6 6M9.5 6l6 6-6 6M16 6l6 6-6 6',
  bolt: 'M13 3L5 14h6l-1 7 9-11h-6z',
  steps: 'M3 19h6v-6h6V7h6',
  die: 'M4 4h16v16H4zM8.5 8.5v.01M15.5 8.5v.01M12 12v.01M8.5 15.5v.01M15.5 15.5v.01',
  wall: 'M3 5h18v14H3zM3 12h18M10 5v7m5 0v7',
  snake: 'M4 20h11a3.75 3.75 0 0 0 0-7.5H9A3.75 3.75 0 0 1 9 5h7m2-2a2 2 0 1 0 .01 0',
  food: 'M12 7.5a7 7 0 1 0 .01 0q0-5 5-5 0 4-5 5',
  erase: 'M20 20H7l-4.5-4.5L14.5 3.5l7 7L12 20M7.5 10.5l7 7',
  mirrorAcross: 'M12 3v18M8 7v10l-6-5zM16 7v10l6-5z',
  mirrorDown: 'M3 12h18M7 8h10l-5-6zM7 16h10l-5 6z',
  again: 'M4 4v5.5h5.5M4.5 9A8 8 0 1 1 4.6 15',
  undo: 'M8.5 4l-5 4.5 5 4.5m-5-4.5h11a5.75 5.75 0 0 1 0 11.5H10',
  redo: 'M15.5 4l5 4.5-5 4.5m5-4.5h-11a5.75 5.75 0 0 0 0 11.5H14',
};

const SOLIDS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M7 5h2.5v14H7zM14.5 5H17v14h-2.5z',
  stepBack: 'M18 6l-8 6 8 6zM6 6v12',
  stepForward: 'M6 6l8 6-8 6zM18 6v12',
  bulb: 'M9.5 16C9.5 13 6.5 12.5 6.5 9a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 7zM10 20.5h4',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
};

/** @typedef {keyof typeof OUTLINES | keyof typeof SOLIDS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS(SVG, tag));
  const attributes = {
    'viewBox': '0 0 24 24', 'width': '20', 'height': '20', 'aria-hidden': 'true', 'fill': name in SOLIDS ? 'currentColor' : 'none',
    'stroke': 'currentColor', 'stroke-width': '2.2', 'stroke-linecap': 'round', 'stroke-linejoin': 'round',
  };
  for (const [attribute, value] of Object.entries(attributes)) svg.setAttribute(attribute, value);
  path.setAttribute('d', { ...OUTLINES, ...SOLIDS }[name]);
  svg.append(path);
  return svg;
}

/** @type {(node: HTMLElement, name: Icon) => void} Puts it first in a node, in place of any other. */
export function showIcon(node, name) {
  const shown = node.querySelector(':scope > svg');
  if (shown && node.dataset.icon === name) return;
  node.dataset.icon = name;
  shown?.remove();
  node.prepend(icon(name));
}

/** Gives each node of the page the icon that its `data-icon` names. */
export function showIcons() {
  for (const node of document.querySelectorAll(/** @type {'b'} */ ('[data-icon]'))) showIcon(node, /** @type {Icon} */ (node.dataset.icon));
}

/** @type {(name: Icon, properties: Parameters<typeof create<'button'>>[1]) => HTMLButtonElement} */
export const iconButton = (name, properties) => create('button', { className: 'icon', ...properties }, icon(name));
