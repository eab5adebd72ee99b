// What a person has made of each day's puzzle. All of it needs the core, which has the rules.

import { isDate, isDay, isLoaded, mergeDays, puzzleIn, puzzleRaceLink, reportResult, streakOf } from '../base/core.js';
import { today } from './dates.js';
import { Table } from './store.js';
import { language } from './words.js';

/** @import { Day, Finish } from '../generated/daily.d.ts' */

export { isDate, isDay, today };

/** @type {Table<Day>} */
export const days = new Table('daily', { isValue: isDay, overtaken: offerDay });

/** @type {(date: string) => Day} */
export const dayOf = (date) => days.get(date) ?? { tries: {}, result: null };

/**
 * Merges a day with the stored one.
 * @param {string} date
 * @param {Day} offered
 */
export function offerDay(date, offered) {
  const stored = dayOf(date);
  const merged = mergeDays(stored, offered);
  if (JSON.stringify(merged) !== JSON.stringify(stored)) days.set(date, merged);
}

export const streak = () => streakOf(days.all().filter(([date]) => isDate(date)), today());

/** @type {(date: string, result: Finish) => ReturnType<typeof reportResult>} */
export const reportOf = (date, result) => reportResult(date, result, language());
/** @param {{ link: string }} run */
export const raceLinkOf = ({ link }) => puzzleRaceLink(link);

/** @type {(line: string, run: { link: string }) => string} */
export const messageFor = (line, run) => `${line} ${new URL(location.pathname + raceLinkOf(run), location.href)}`;

/**
 * Recognising a puzzle means making it.
 * @type {Map<string, ReturnType<typeof puzzleIn>>}
 */
const recognised = new Map();

/** @param {string} link */
export function puzzleOf(link) {
  if (isLoaded() && !recognised.has(link)) recognised.set(link, puzzleIn(link));
  return recognised.get(link) ?? undefined;
}
