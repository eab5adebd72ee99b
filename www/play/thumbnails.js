// The pictures on tiles and cards. An image names its game by `data-game`, with any `data-moves` and `data-look`.
// One with `data-plays` plays those moves over and over.

import { flipBook, isLoaded, thumbnail } from '../base/core.js';
import { prefersCalm } from '../base/dom.js';
import { ownLook } from '../site/settings.js';

/** Its rim is measured against this, and walls keep their leaves. */
const SIDE = 180;

export const night = matchMedia('(prefers-color-scheme: dark)');
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {string} svg */
export const addressOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Draws those in sight that are out of date. */
export function drawThumbnails() {
  if (!isLoaded()) return;
  const own = ownLook();
  for (const image of document.querySelectorAll(/** @type {'img'} */ ('img[data-game]'))) {
    const { game = '', moves = '', look = '' } = image.dataset;
    const wanted = /** @type {const} */ ([game, moves, SIDE, `${own} ${look}`, night.matches]);
    if (drawn.get(image) === `${wanted}` || !image.checkVisibility()) continue;
    drawn.set(image, `${wanted}`);
    image.src = addressOf(('plays' in image.dataset && !prefersCalm() ? flipBook : thumbnail)(...wanted));
  }
}

night.addEventListener('change', drawThumbnails);
