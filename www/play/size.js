// The size of a person's board: one of the named ones, which stand or lie as the screen does, or their own.

import { isLoaded, namedSize } from '../base/core.js';
import { find } from '../site/find.js';
import { on } from '../site/profile.js';
import { remember, setting } from '../site/settings.js';
import { set } from './fields.js';
import { tell } from './game.js';

const USUAL = 'medium';

const tiles = [...find('boards', HTMLElement).querySelectorAll('input')];
const [own, field] = [tiles[tiles.length - 1], find('size', HTMLInputElement)];

const ownSize = () => setting('size')?.trim() ?? '';
/** @param {string} name */
const sizeOf = (name) => namedSize(name, innerWidth < innerHeight);
/** A size of one's own counts for as long as there is one. The named one waits behind it. */
const chosen = () => (ownSize() ? own : tiles.find(({ value }) => value === setting('board')));
/** The tile goes on offering one that has given way to a named size. */
const offered = () => ownSize() || (setting('formerSize') ?? '');

export const chosenSize = () => sizeOf(chosen()?.value ?? '') ?? ownSize();

/** Resolves once there is a size. The first comes from the records, or else from the screen. The core must have loaded. */
export const sized = () => new Promise((resolve) => {
  if (chosen()) return resolve(undefined);
  on('sized', resolve, { once: true });
  return tell({ unsized: Math.min(innerWidth, innerHeight) });
});

export function showSizes() {
  for (const tile of tiles) {
    const [label, size] = [/** @type {HTMLElement} */ (tile.parentElement), isLoaded() && sizeOf(tile.value)];
    const [picture, name] = [label.querySelector('img'), label.querySelector('span')];
    tile.checked = tile === chosen();
    if (size && picture) picture.dataset.game = `size=${size}&seed=1`;
    if (size && name) name.dataset.size = size.replace('x', '×');
    if (tile === own && name) [name.textContent, label.hidden] = [offered().replace(/x/i, '×'), !offered()];
  }
}

on('sized', ({ size }) => chosen() || set(sizeOf(size) ? 'board' : 'size', size));
for (const tile of tiles) {
  tile.onchange = () => {
    remember('formerSize', offered());
    if (tile !== own) remember('board', tile.value);
    set('size', tile === own ? offered() : '');
  };
}
field.oninput = () => {
  if (!setting('board')) remember('board', USUAL);
  set('size', field.value);
};
