// The calendar: a month of results, and what can be done with the chosen day.

import { create, named } from '../../base/dom.js';
import { pageLink } from '../../base/download.js';
import { dateAt, say, spell, today } from '../../site/dates.js';
import { offer } from '../../site/offers.js';
import { profile } from '../../site/profile.js';
import { redraw } from '../../site/redraw.js';
import { language, list, say as sayOfPage } from '../../site/words.js';
import { choose, screens, tell } from '../game.js';

/** @import { CalendarView, DayResult, DayView } from '../../generated/profile.d.ts' */

const WEEK = ['01', '02', '03', '04', '05', '06', '07'].map((day) => `2024-01-${day}`);

const dialog = create('dialog', { id: 'calendar' });
dialog.setAttribute('aria-labelledby', 'calendar-title');
document.body.append(dialog);
screens.addEventListener('change', () => dialog.close());

/** The month shown is this day's. */
let chosen = today();

/** @param {string} date */
function browse(date) {
  chosen = date < today() ? date : today();
  tell({ browsed: chosen });
  showCalendar();
}

/**
 * A day counted from the start of the month shown, or of one near it.
 * @param {number} day
 */
function noonOf(day, months = 0) {
  const [year, month] = chosen.split('-').map(Number);
  return new Date(year, month - 1 + months, day, 12);
}

/** @param {DayResult} result */
const describe = ({ moves, report }) => say('moves', moves, report.standing);

/** @param {DayView} day */
const cellOf = ({ date, result }) => create('button', {
  id: `day-${date}`,
  className: result ? `solved ${result.late ? 'late' : ''} ${result.withinPar ? 'par' : ''}` : '',
  disabled: date > today(),
  ariaLabel: list(spell(date, { dateStyle: 'full' }), result && describe(result)),
  ariaCurrent: date === today() ? 'date' : null,
  ariaPressed: `${date === chosen}`,
  onclick: () => browse(date),
}, `${Number(date.slice(8))}`);

/** @param {CalendarView} calendar */
function monthView({ month }) {
  const cells = month.map(cellOf);
  cells[0].style.gridColumn = `${noonOf(1).getDay() || 7}`;
  /** @type {(key: 'earlier' | 'later', sign: string, date: string) => HTMLElement} */
  const turn = (key, sign, date) => create('button', { id: `month-${key}`, ...named(say(key)), disabled: date > today(), onclick: () => browse(date) }, sign);
  return create(
    'div',
    { className: 'month' },
    turn('earlier', '‹', dateAt(noonOf(0))),
    create('h3', {}, spell(chosen, { year: 'numeric', month: 'long' })),
    turn('later', '›', dateAt(noonOf(1, 1))),
    ...WEEK.map((date) => create('small', { ariaHidden: 'true' }, spell(date, { weekday: 'narrow' }))),
    ...cells,
  );
}

/** @param {CalendarView} calendar */
function dayView({ puzzle, chosen: { result, isBegun, isLate } }) {
  const action = result ? 'practise' : isBegun ? 'resume' : 'play';
  return create(
    'div',
    { className: 'day' },
    create('p', {}, create('b', {}, list(spell(chosen), say(puzzle.family))), ` · ${say('par', puzzle.par)}`),
    create('p', {}, result ? describe(result) : say(isLate ? 'lateCounts' : 'firstCounts')),
    create('button', { id: 'day-play', className: result ? '' : 'primary', onclick: () => choose({ day: chosen }) }, say(action)),
    create('button', { id: 'day-watch', hidden: !result, onclick: () => result && choose({ link: result.replay }) }, say('watch')),
  );
}

export function showCalendar() {
  const calendar = dialog.open && profile?.calendar(chosen, language());
  if (!calendar) return;
  const { streak, chosen: { result } } = calendar;
  redraw(dialog, [calendar, today()], () => [
    create('form', { method: 'dialog' }, create('h2', { id: 'calendar-title' }, say('title')), create('button', { id: 'calendar-close' }, sayOfPage('close'))),
    create('small', {}, say('streaks', streak.current, streak.longest)),
    monthView(calendar),
    dayView(calendar),
    create('div', { id: 'day-offer', className: 'offer' }),
  ]);
  const text = result ? `${result.report.line} ${pageLink(result.raceLink)}` : '';
  if (dialog.querySelector('textarea')?.value !== text) offer('day-offer', text, { text }, say('offer'));
  if (!dialog.contains(document.activeElement)) document.getElementById(`day-${chosen}`)?.focus({ preventScroll: true });
}

export function openCalendar() {
  dialog.showModal();
  browse(today());
  document.getElementById(`day-${chosen}`)?.focus({ preventScroll: true });
}
