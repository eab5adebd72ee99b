// The daily puzzle's words and dates. A date is text such as `2027-03-04`, in the player's own time zone.

import words from '../../target/web/words/calendar.json';
import { speaker } from '../base/language.js';
import { language } from './words.js';

export const say = speaker(words, language);

/** @param {Date} time */
export const dateAt = (time) => new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate())).toISOString().slice(0, 10);
export const today = () => dateAt(new Date());

/** @type {(date: string, form?: Intl.DateTimeFormatOptions) => string} */
export const spell = (date, form = { month: 'short', day: 'numeric' }) => new Date(date).toLocaleDateString(language(), { ...form, timeZone: 'UTC' });

/** @param {string} date */
export const titleOfDay = (date) => say('dated', spell(date));
