// The element's icons. Each is a line on a grid of 24, in the text's colour. Those that only pages show are in site/icons.js.

import { create } from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';

export const OUTLINES = {
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 14v6M8 20h8',
  clock: 'M12 6a7.5 7.5 0 1 0 .01 0M12 10v3.5l2.5 1.5M10 2.5h4',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10.5v1m5-1v1',
  again: 'M4 4v5.5h5.5M4.5 9A8 8 0 1 1 4.6 15',
};

export const SOLIDS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M7 5h2.5v14H7zM14.5 5H17v14h-2.5z',
  stepBack: 'M18 6l-8 6 8 6zM6 6v12',
  stepForward: 'M6 6l8 6-8 6zM18 6v12',
  bulb: 'M9.5 16C9.5 13 6.5 12.5 6.5 9a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 7zM10 20.5h4',
};

/**
 * @template {string} Outline
 * @template {string} Solid
 * @param {Record<Outline, string>} outlines
 * @param {Record<Solid, string>} solids
 */
export function iconSet(outlines, solids) {
  /** @param {Outline | Solid} name */
  function icon(name) {
    const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS(SVG, tag));
    const attributes = {
      'viewBox': '0 0 24 24', 'width': '20', 'height': '20', 'aria-hidden': 'true', 'fill': name in solids ? 'currentColor' : 'none',
      'stroke': 'currentColor', 'stroke-width': '2.2', 'stroke-linecap': 'round', 'stroke-linejoin': 'round',
    };
    for (const [attribute, value] of Object.entries(attributes)) svg.setAttribute(attribute, value);
    path.setAttribute('d', { ...outlines, ...solids }[name]);
    svg.append(path);
    return svg;
  }

  /** @type {(node: HTMLElement, name: Outline | Solid) => void} Puts it first in a node, in place of any other. */
  function showIcon(node, name) {
    const shown = node.querySelector(':scope > svg');
    if (shown && node.dataset.icon === name) return;
    node.dataset.icon = name;
    shown?.remove();
    node.prepend(icon(name));
  }

  /** @type {(name: Outline | Solid, properties: Parameters<typeof create<'button'>>[1]) => HTMLButtonElement} */
  const iconButton = (name, properties) => create('button', { className: 'icon', ...properties }, icon(name));

  return { icon, showIcon, iconButton };
}

export const { icon, showIcon, iconButton } = iconSet(OUTLINES, SOLIDS);
