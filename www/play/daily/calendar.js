// The calendar: a month of results, and what can be done with the chosen day.

import { puzzleLink } from '../../base/core.js';
import { create, named } from '../../base/dom.js';
import { offerChallenge } from '../../site/challenge/dialog.js';
import { say as sayOfChallenge } from '../../site/challenge/words.js';
import { dateAt, say, spell, today } from '../../site/dates.js';
import { find } from '../../site/find.js';
import { icon, iconButton } from '../../site/icons.js';
import { profile } from '../../site/profile.js';
import { redraw } from '../../site/redraw.js';
import { language, list, say as sayOfPage } from '../../site/words.js';
import { choose, tell } from '../game.js';
import { sheets } from '../sheets.js';
import { drawThumbnails } from '../thumbnails.js';

/** @import { CalendarView, DayResult, DayView } from '../../generated/profile.d.ts' */

const WEEK = ['01', '02', '03', '04', '05', '06', '07'].map((day) => `2024-01-${day}`);

const dialog = find('calendar', HTMLDialogElement);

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
  className: result ? `solved ${result.late ? 'late' : ''}` : '',
  disabled: date > today(),
  ariaLabel: list(spell(date, { dateStyle: 'full' }), result && describe(result)),
  ariaCurrent: date === today() ? 'date' : null,
  ariaPressed: `${date === chosen}`,
  onclick: () => browse(date),
}, `${Number(date.slice(8))}`, result?.withinPar ? icon('star') : '');

/** @param {CalendarView} calendar */
function monthView({ month }) {
  const cells = month.map(cellOf);
  cells[0].style.gridColumn = `${noonOf(1).getDay() || 7}`;
  /** @type {(key: 'earlier' | 'later', sign: 'back' | 'onward', date: string) => HTMLElement} */
  const turn = (key, sign, date) => iconButton(sign, { id: `month-${key}`, ...named(say(key)), disabled: date > today(), onclick: () => browse(date) });
  return create(
    'div',
    { className: 'month' },
    turn('earlier', 'back', dateAt(noonOf(0))),
    create('h3', {}, spell(chosen, { year: 'numeric', month: 'long' })),
    turn('later', 'onward', dateAt(noonOf(1, 1))),
    ...WEEK.map((date) => create('small', { ariaHidden: 'true' }, spell(date, { weekday: 'narrow' }))),
    ...cells,
    create(
      'ul',
      { className: 'key', ariaLabel: say('key') },
      create('li', {}, create('i', { className: 'solved' }), say('keyOnTime')),
      create('li', {}, create('i', { className: 'solved late' }), say('keyLate')),
      create('li', {}, icon('star'), say('keyPar')),
    ),
  );
}

/** @param {CalendarView} calendar */
function dayView({ puzzle, chosen: { result, isBegun, isLate } }) {
  const action = result ? 'practise' : isBegun ? 'resume' : 'play';
  const picture = create('img', { alt: '' });
  picture.dataset.game = puzzleLink(chosen);
  const dare = () => result && offerChallenge(result.challenge, { line: result.report.line });
  return create(
    'div',
    { className: 'day' },
    picture,
    create('p', {}, create('b', {}, list(spell(chosen), say(puzzle.family))), ' ', say('par', puzzle.par)),
    create('p', {}, result ? describe(result) : say(isLate ? 'lateCounts' : 'firstCounts')),
    create(
      'div',
      {},
      create('button', { id: 'day-dare', className: 'primary', hidden: !result, onclick: dare }, sayOfChallenge('dare')),
      create('button', { id: 'day-play', className: result ? '' : 'primary', onclick: () => choose({ day: chosen }) }, say(action)),
      create('button', { id: 'day-watch', hidden: !result, onclick: () => result && choose({ link: result.replay }) }, sayOfPage('watch')),
    ),
  );
}

export function showCalendar() {
  if (!dialog.open) return;
  const calendar = profile?.calendar(chosen, language());
  redraw(dialog, [calendar, today()], () => [
    create('form', { method: 'dialog' }, create('h2', { id: 'calendar-title' }, say('title')), iconButton('close', { id: 'calendar-close', ...named(sayOfPage('close')) })),
    ...calendar ? [dayView(calendar), monthView(calendar), create('small', {}, say('streaks', calendar.streak.current, calendar.streak.longest))] : [],
  ]);
  drawThumbnails();
  if (!document.activeElement?.closest('dialog')) focusMainAction();
}

const focusMainAction = () => /** @type {HTMLElement | null} */ (dialog.querySelector('.primary:not([hidden])'))?.focus({ preventScroll: true });

sheets.addEventListener('calendar', () => {
  browse(today());
  focusMainAction();
});
