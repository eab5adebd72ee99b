// The pages' icons: the element's, and those that an embed need not download.

import { OUTLINES, SOLIDS, iconSet } from '../base/icons.js';

const SPEAKER = 'M3 9.5h4L12 5v14l-5-4.5H3z';

export const { icon, showIcon, iconButton } = iconSet({
  ...OUTLINES,
  back: 'M15 5l-7 7 7 7',
  onward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  loud: `${SPEAKER}M15.5 9q2 3 0 6m3-9q4.5 6 0 12`,
  quiet: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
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
  undo: 'M8.5 4l-5 4.5 5 4.5m-5-4.5h11a5.75 5.75 0 0 1 0 11.5H10',
  redo: 'M15.5 4l5 4.5-5 4.5m5-4.5h-11a5.75 5.75 0 0 0 0 11.5H14',
}, {
  ...SOLIDS,
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
});

/** @typedef {Parameters<typeof icon>[0]} Icon */

/** Gives each node of the page the icon that its `data-icon` names. */
export function showIcons() {
  for (const node of document.querySelectorAll(/** @type {'b'} */ ('[data-icon]'))) showIcon(node, /** @type {Icon} */ (node.dataset.icon));
}
