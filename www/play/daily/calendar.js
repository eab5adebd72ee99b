// The calendar: a month of results, and what can be done with the chosen day.

import { puzzleLink } from '../../base/core.js';
import { create, named } from '../../base/dom.js';
import { dateAt, list, say, spell, today } from '../../site/dates.js';
import { dayOf, messageFor, puzzleOf, reportOf, streak } from '../../site/days.js';
import { offer } from '../../site/offers.js';
import { say as sayOfPage } from '../../site/words.js';
import { openGame, screens } from '../screens.js';
import { playDay, unfinishedTry } from './game.js';

/** @import { Finish } from '../../generated/daily.d.ts' */

const WEEK = ['01', '02', '03', '04', '05', '06', '07'].map((day) => `2024-01-${day}`);

const dialog = create('dialog', { id: 'calendar' });
dialog.setAttribute('aria-labelledby', 'calendar-title');
document.body.append(dialog);
screens.addEventListener('game', () => dialog.close());

/** The month shown is this day's. */
let chosen = today();

/** @param {string} date */
function choose(date) {
  chosen = date < today() ? date : today();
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

/** @type {(date: string, result: Finish) => string} */
const describe = (date, result) => say('moves', result.moves, reportOf(date, result).standing);

/** @param {string} date */
function cellOf(date) {
  const { result } = dayOf(date);
  return create('button', {
    id: `day-${date}`,
    className: result ? `solved ${result.late ? 'late' : ''} ${result.moves <= result.par ? 'par' : ''}` : '',
    disabled: date > today(),
    ariaLabel: list(spell(date, { dateStyle: 'full' }), result && describe(date, result)),
    ariaCurrent: date === today() ? 'date' : null,
    ariaPressed: `${date === chosen}`,
    onclick: () => choose(date),
  }, `${Number(date.slice(8))}`);
}

function monthView() {
  const cells = Array.from({ length: noonOf(0, 1).getDate() }, (_, index) => cellOf(dateAt(noonOf(index + 1))));
  cells[0].style.gridColumn = `${noonOf(1).getDay() || 7}`;
  /** @type {(key: 'earlier' | 'later', sign: string, date: string) => HTMLElement} */
  const turn = (key, sign, date) => create('button', { id: `month-${key}`, ...named(say(key)), disabled: date > today(), onclick: () => choose(date) }, sign);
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

/** @param {Finish | null} result */
function dayView(result) {
  const puzzle = puzzleOf(puzzleLink(chosen, ''));
  const action = result ? 'practise' : unfinishedTry(chosen) ? 'resume' : 'play';
  return create(
    'div',
    { className: 'day' },
    create('p', {}, create('b', {}, list(spell(chosen), puzzle && say(puzzle.family))), ` · ${say('par', puzzle?.par ?? '')}`),
    create('p', {}, result ? describe(chosen, result) : say(chosen < today() && action === 'play' ? 'lateCounts' : 'firstCounts')),
    create('button', { id: 'day-play', className: result ? '' : 'primary', onclick: () => playDay(chosen) }, say(action)),
    create('button', { id: 'day-watch', hidden: !result, onclick: () => result && openGame(result.link) }, say('watch')),
  );
}

/** Draws it afresh if it is open, and keeps the focus. */
export function showCalendar() {
  if (!dialog.open) return;
  const [focused, { result }, { current, longest }] = [document.activeElement?.id, dayOf(chosen), streak()];
  dialog.replaceChildren(
    create('form', { method: 'dialog' }, create('h2', { id: 'calendar-title' }, say('title')), create('button', { id: 'calendar-close' }, sayOfPage('close'))),
    create('small', {}, say('streaks', current, longest)),
    monthView(),
    dayView(result),
    create('div', { id: 'day-offer', className: 'offer' }),
  );
  const text = result ? messageFor(reportOf(chosen, result).line, result) : '';
  offer('day-offer', text, { text }, say('offer'));
  const again = focused && dialog.querySelector(/** @type {'button'} */ (`#${focused}:enabled`));
  (again || document.getElementById(`day-${chosen}`))?.focus({ preventScroll: true });
}

export function openCalendar() {
  dialog.replaceChildren();
  dialog.showModal();
  choose(today());
}
