// The bots that are kept in this browser, by name. A name is also the player's in a game and a link.

import { GUEST_NAME, PLAYERS } from '../generated/constants.js';
import { Table } from './store.js';

/** @typedef {{ source: string, held?: boolean }} Kept A held bot came in a link, and the reader has not yet agreed to run it. */
/** @typedef {Kept & { name: string }} NamedBot */

export const LONGEST_SOURCE = 100_000;
/** Leaves room for a number. */
const LONGEST_STEM = 44;

/** @type {Table<Kept>} */
export const bots = new Table('bot', {
  isValue: ({ source }) => typeof source === 'string',
  overtaken: (name, bot) => bots.set(freeName(name), bot),
});

/**
 * A race's link would take a last `-` or `_` for punctuation.
 * @param {string} name
 */
export const isName = (name) => GUEST_NAME.test(name) && /[^-_]$/.test(name) && !PLAYERS.includes(name);

/** @param {string} typed */
export const tidyName = (typed) => typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, '-');

export const savedNames = () => bots.all().map(([name]) => name).filter(isName).sort(new Intl.Collator('en', { numeric: true }).compare);

/**
 * `wanted`, or that with a number if it is taken.
 * @param {string} wanted
 */
export function freeName(wanted) {
  const stem = wanted.replace(/-\d+$/, '').slice(0, LONGEST_STEM);
  let name = wanted;
  for (let number = 2; bots.get(name); number++) name = `${stem}-${number}`;
  return name;
}
