// Games in progress, by the id that a tab's history entry holds.

import { Store } from './store.js';

/**
 * @typedef {object} Save
 * @property {import('../element/loading.js').Snapshot} snapshot
 * @property {string} pace
 * @property {string} [speed] The speed chosen for watching.
 * @property {boolean} [overlay]
 * @property {string} title
 * @property {number} score
 * @property {boolean} personal Whether a person has played in it.
 * @property {number} time
 */

const MOST_PERSONAL = 8;

/** @type {Store<Save>} */
const saves = new Store('games', ({ snapshot, time }) => (
  typeof snapshot.replay === 'string' && typeof snapshot.order.link === 'string' && Number.isInteger(time)
));

/** @param {Partial<Record<string, Save>>} table */
const newestFirst = (table) => /** @type {[string, Save][]} */ (Object.entries(table)).sort(([, a], [, b]) => b.time - a.time);

export const listSaves = () => newestFirst(saves.read());

/** @param {string} id */
export const findSave = (id) => saves.read()[id];

/**
 * A solver's game can be had again from its seed, so only the newest of those is kept.
 * @param {string} id
 * @param {Save} save
 */
export function keepSave(id, save) {
  saves.change((table) => {
    const all = newestFirst({ ...table, [id]: save });
    const personal = all.filter(([, each]) => each.personal).slice(0, MOST_PERSONAL);
    return Object.fromEntries([...personal, ...all.filter(([, each]) => !each.personal).slice(0, 1)]);
  });
}

/** @param {string} id */
export function dropSave(id) {
  if (findSave(id)) saves.change((table) => Object.fromEntries(Object.entries(table).filter(([key]) => key !== id)));
}
