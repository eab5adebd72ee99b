// The tab's history. An entry carries its whole game, so a reload, Back and Forward depend on no other tab.

import { Table } from '../site/store.js';

/**
 * `key` names the entry, and `id` its game among the saves. The menu's entry has no scene.
 * @typedef {{ key: string, id: string, scene?: import('../site/saves.js').Scene }} Entry
 * @typedef {'pushState' | 'replaceState'} Placing
 */

const RETRY_MS = 1000;

/**
 * An entry cannot be written once the tab has begun to leave it, so its last state waits here.
 * @type {Table<Entry>}
 */
const left = new Table('entry', { isValue: ({ key }) => typeof key === 'string', ofTab: true });
let written = '';
let retry = 0;
/**
 * How the newest entry is still to get into the history.
 * @type {Placing | undefined}
 */
let unplaced;

/** @returns {Entry | undefined} */
export function readEntry() {
  const { state } = history;
  const last = state?.key && left.get(state.key);
  return last?.time >= state?.time ? last : state?.key && state;
}

/**
 * @param {Entry} entry
 * @param {string} hash
 * @param {Placing | 'left'} [how] None writes over the entry's older self.
 */
export function writeEntry(entry, hash, how) {
  const [text, state] = [JSON.stringify([entry, hash]), { ...entry, time: Date.now() }];
  if (text === written && !how) return;
  clearTimeout(retry);
  unplaced = how === 'left' ? undefined : how ?? unplaced;
  if (how === 'left' || (!unplaced && history.state?.key !== entry.key)) return left.set(entry.key, state);
  try {
    history[unplaced ?? 'replaceState'](state, '', location.pathname + hash);
    if (unplaced && left.get(entry.key)) left.set(entry.key, null);
    [written, unplaced] = [text, undefined];
  } catch {
    // Safari allows only so many writes in a while, and another entry may come before the next try.
    left.set(entry.key, state);
    retry = setTimeout(writeEntry, RETRY_MS, entry, hash);
  }
}
