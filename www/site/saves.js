// The stored games. None goes unless a person discards it.

import { Table, newId } from './store.js';

/**
 * All that it takes to show a game again.
 * @typedef {object} Scene
 * @property {import('../coil.d.ts').Snapshot} snapshot
 * @property {boolean} overlay
 * @property {boolean} [racesBest] Whether its ghost is the person's best, which Again then looks up afresh.
 */

/**
 * What the menu tells of a game. `player` is there only where no person has played, `level` only on the ladder, and `day` only on a daily puzzle.
 * @typedef {{ mode: string, width: number, height: number, score: number, ended: boolean, player?: string, level?: string, day?: string }} About
 */

/** @typedef {Scene & { about: About, time: number }} Save */

/** @param {any} save */
const isValue = ({ snapshot, about, time }) => typeof snapshot.replay === 'string' && Number.isInteger(about.score) && Number.isInteger(time);

/** @type {Table<Save>} */
export const saves = new Table('game', { isValue, overtaken: (_, save) => saves.set(newId(), save) });
/** @type {Table<Save>} */
export const discarded = new Table('discarded', { isValue, ofTab: true });

/**
 * Stores a game, and returns its id. That is a new one if the stored game has gone another way, as in a second tab.
 * @param {string} id
 * @param {Save} save
 * @param {string} [from] The replay that this game has grown from.
 */
export function keepSave(id, save, from) {
  const stored = saves.get(id)?.snapshot.replay;
  const place = [undefined, from, save.snapshot.replay].includes(stored) ? id : newId();
  saves.set(place, save);
  return place;
}

/**
 * The key stays, as `null`, so that the migration does not bring the game back.
 * @param {string} id
 */
export function discard(id) {
  discarded.set(id, saves.get(id) ?? null);
  saves.set(id, null);
}

/**
 * Returns the game's id.
 * @param {string} id
 */
export function undoDiscard(id) {
  const save = discarded.get(id);
  discarded.set(id, null);
  return save ? keepSave(id, save) : id;
}
