// The tab's history. An entry carries its whole game, so a reload, Back and Forward depend on no other tab.

import { Table } from './store.js';

/**
 * `key` names the entry, and `id` its game among the saves. The menu's entry has no scene.
 * @typedef {{ key: string, id: string, scene?: import('./saves.js').Scene }} Entry
 * @typedef {'pushState' | 'replaceState'} Placing
 */

const RETRY_MS = 1000;

/**
 * An entry cannot be written once the tab has left it, so its last state waits here.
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
export const readEntry = () => (history.state?.key ? left.get(history.state.key) ?? history.state : undefined);

/**
 * @param {Entry} entry
 * @param {string} hash
 * @param {Placing | 'left'} [how] None writes over the entry's older self.
 */
export function writeEntry(entry, hash, how) {
  const text = JSON.stringify([entry, hash]);
  if (text === written && !how) return;
  clearTimeout(retry);
  unplaced = how === 'left' ? undefined : how ?? unplaced;
  if (how === 'left' || (!unplaced && history.state?.key !== entry.key)) {
    if (text !== written) left.set(entry.key, entry);
    written = '';
    return;
  }
  try {
    history[unplaced ?? 'replaceState'](entry, '', location.pathname + hash);
    [written, unplaced] = [text, undefined];
    if (left.get(entry.key)) left.set(entry.key, null);
  } catch {
    // Safari allows only so many writes in a while.
    retry = setTimeout(writeEntry, RETRY_MS, entry, hash);
  }
}
