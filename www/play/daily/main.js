// The daily puzzle's row on the menu.

import { create, named, update } from '../../base/dom.js';
import { say, spell, today } from '../../site/dates.js';
import { find } from '../../site/find.js';
import { complain } from '../../site/notice.js';
import { list } from '../../site/words.js';
import { begin, choose } from '../game.js';
import { openCalendar, showCalendar } from './calendar.js';

const [title, note, leaf] = [create('b'), create('small'), create('span')];
const play = create('button', { type: 'button', onclick: () => choose({ day: today() }) }, title, note);
const calendar = create('button', { type: 'button', onclick: () => begin().then(openCalendar, complain) }, leaf);
find('daily', HTMLElement).append(play, calendar);

/** @param {import('../../generated/profile.d.ts').MenuView} [menu] */
export function showDailyMenu(menu) {
  const [date, result, run] = [today(), menu?.today.result, menu?.streak.current];
  const state = result?.report.standing ?? list(spell(date), menu?.today.isBegun && say('resume'));
  update(title, { textContent: say('title') });
  update(note, { textContent: list(state, !!run && say('streak', run)) });
  update(play, { className: result ? 'solved' : '' });
  update(calendar, named(say('open')));
  update(leaf, { textContent: `${Number(date.slice(8))}` });
  showCalendar();
}
