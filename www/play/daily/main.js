// The daily puzzle's row on the menu.

import { isLoaded } from '../../base/core.js';
import { create, named, update } from '../../base/dom.js';
import { list, say, spell, today } from '../../site/dates.js';
import { dayOf, reportOf, streak } from '../../site/days.js';
import { find } from '../../site/find.js';
import { migrate } from '../../site/migrate.js';
import { openGame } from '../screens.js';
import { openCalendar, showCalendar } from './calendar.js';
import { playDay, unfinishedTry } from './game.js';

export { showDailyGame } from './game.js';

/** A timer set for midnight would miss it on a device that sleeps or travels. */
const LOOK_AT_CLOCK_MS = 1000;

/**
 * If the core cannot be had, opening any game says so.
 * @param {() => void} action
 */
const withCore = (action) => () => migrate().then(() => (isLoaded() ? action() : openGame('')));

const [title, note] = [create('b'), create('small')];
const play = create('button', { type: 'button', onclick: withCore(() => playDay(today())) }, title, note);
const leaf = create('span');
const calendar = create('button', { type: 'button', onclick: withCore(openCalendar) }, leaf);
find('daily', HTMLElement).append(play, calendar);

let shownDate = '';

export function showDailyMenu() {
  const date = (shownDate = today());
  const [result, run] = isLoaded() ? [dayOf(date).result, streak().current] : [null, 0];
  const state = result ? reportOf(date, result).standing : list(spell(date), isLoaded() && unfinishedTry(date) && say('resume'));
  update(title, { textContent: say('title') });
  update(note, { textContent: list(state, run > 0 && say('streak', run)) });
  update(play, { className: result ? 'solved' : '' });
  update(calendar, named(say('open')));
  update(leaf, { textContent: `${Number(date.slice(8))}` });
  showCalendar();
}

setInterval(() => today() === shownDate || showDailyMenu(), LOOK_AT_CLOCK_MS);
