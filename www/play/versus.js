// The Versus sheet: the rivals, each with the person's record against it, and the choices that go into a match's link.

import { isLoaded, versusSize, writeLink } from '../base/core.js';
import { update } from '../base/dom.js';
import { LOOK } from '../draw/look.js';
import { find } from '../site/find.js';
import { personalPace } from '../site/settings.js';
import { list, say } from '../site/words.js';
import { labelOf, readFields } from './fields.js';
import { choose } from './game.js';
import { closeSheets } from './sheets.js';
import { drawThumbnails } from './thumbnails.js';

/** @import { Rivalry } from '../generated/profile.d.ts' */

/** Enough that a person seldom goes hungry, and few enough to be fought over. */
const FOODS = 2;
/** It takes the seats that two friends leave. */
const EXTRA = 'medium';

const [form, tiles] = [find('terms', HTMLFormElement), [...find('rivals', HTMLElement).querySelectorAll('button')]];
/** @type {Rivalry[]} */
let rivalries = [];

/** @param {string} name */
const sizeOf = (name) => versusSize(name, innerWidth < innerHeight);

/** @param {string} rival Gives the players of all the seats but the person's. */
const lineUp = (rival) => [rival, ...Array(Number(readFields(form).versusSeats) - 2).fill(rival === 'human' ? EXTRA : rival)].join();

/** @param {Rivalry[]} [known] */
export function showVersus(known = rivalries) {
  rivalries = known;
  for (const { value, lastElementChild: record } of tiles) {
    const { won, lost } = rivalries.find(({ rivals }) => rivals.join() === lineUp(value)) ?? { won: 0, lost: 0 };
    const played = value === 'human' ? say('matchCount', won + lost) : say('wonAndLost', won, lost);
    update(/** @type {Element} */ (record), { textContent: won + lost > 0 ? played : say('unplayed') });
  }
  for (const name of form.querySelectorAll(/** @type {'span'} */ ('[name=versusBoard] ~ span'))) {
    const size = isLoaded() && sizeOf(name.parentElement?.querySelector('input')?.value ?? '');
    if (size) name.dataset.size = size.replace('x', '×');
  }
  // Its name would read as a rival's.
  const size = form.querySelector('[name=versusBoard]:checked ~ span')?.getAttribute('data-size');
  const chosen = [say('snakeCount', readFields(form).versusSeats), labelOf(form, 'versusMode'), size, labelOf(form, 'pace')];
  update(find('terms-chosen', HTMLElement), { textContent: list(...chosen) });
}

form.parentElement?.addEventListener('toggle', drawThumbnails);

for (const tile of tiles) {
  const [picture, look] = [tile.querySelector('img'), LOOK.cast.opponents[tile.value]];
  if (picture && look) picture.dataset.look = look;
  tile.onclick = () => {
    const { versusMode: mode, versusBoard } = readFields(form);
    closeSheets();
    choose(() => ({ link: writeLink('', { size: sizeOf(versusBoard), mode, foods: FOODS, rivals: lineUp(tile.value), speed: personalPace() }) }));
  };
}
