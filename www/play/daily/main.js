// The daily puzzle's card on the home screen.

import { isLoaded, puzzleLink } from '../../base/core.js';
import { update } from '../../base/dom.js';
import { say, spell, today } from '../../site/dates.js';
import { find } from '../../site/find.js';
import { showCalendar } from './calendar.js';

const card = find('daily', HTMLElement);
const [picture, , note] = /** @type {HTMLCollectionOf<HTMLElement>} */ (card.children);

/** @param {import('../../generated/profile.d.ts').MenuView} [menu] */
export function showDaily(menu) {
  const [date, run] = [today(), menu?.streak.current];
  if (isLoaded() && picture.dataset.date !== date) Object.assign(picture.dataset, { date, game: puzzleLink(date) });
  update(note, { textContent: menu?.today.isBegun ? say('resume') : run ? say('streak', run) : menu?.today.result ? say('solved') : spell(date) });
  update(card, { className: menu?.today.result ? 'solved' : '' });
  showCalendar();
}
