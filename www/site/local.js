// Small values that are needed at once, as JSON in local or session storage. Either may be full or blocked.

import { attempt } from './attempt.js';

/** @typedef {'localStorage' | 'sessionStorage'} Place */

/** @type {Place[]} */
export const ANYWHERE = ['localStorage', 'sessionStorage'];

/**
 * What both have refused. It lasts only as long as the page.
 * @type {Map<string, unknown>}
 */
const unheld = new Map();

/**
 * A value that is absent or damaged is `undefined`.
 * @param {string} key
 * @returns {any}
 */
export function readLocal(key) {
  const text = attempt(() => sessionStorage.getItem(key)) ?? attempt(() => localStorage.getItem(key));
  return unheld.get(key) ?? attempt(() => JSON.parse(text ?? ''));
}

/**
 * All of Coil's values in these places, by key.
 * @param {Place[]} places
 */
export function readAllLocal(places, prefix = 'coil.v') {
  const keys = [...unheld.keys(), ...places.flatMap((place) => attempt(() => Object.keys(window[place])) ?? [])];
  const entries = keys.filter((key) => key.startsWith(prefix)).sort().map((key) => [key, readLocal(key)]);
  return /** @type {Record<string, any>} */ (Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
}

/**
 * Keeps a value in the first of `places` that takes it, and returns whether one did.
 * @param {string} key
 * @param {unknown} value `null` removes it.
 */
export function keepLocal(key, value, places = ANYWHERE) {
  const takes = (/** @type {Place} */ place) => attempt(() => window[place].setItem(key, JSON.stringify(value)) ?? true);
  const home = value === null ? undefined : places.find(takes);
  // A copy in session storage would hide the one that all tabs share.
  if (home === 'localStorage' || value === null) attempt(() => sessionStorage.removeItem(key));
  if (value === null) attempt(() => localStorage.removeItem(key));
  if (home || value === null) unheld.delete(key);
  else unheld.set(key, value);
  return !unheld.has(key);
}
