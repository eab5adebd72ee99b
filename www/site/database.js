// IndexedDB, as the profile sees it: one store of rows, found by their key or by their place in a list.

import { openDB, unwrap } from 'idb';
import { attempt } from './attempt.js';

/** @import { Row, Span, Write } from '../generated/profile.d.ts' */

/** @typedef {import('idb').IDBPDatabase<{ rows: { key: string, value: Row, indexes: { places: string } } }>} Database */

/** @type {Promise<Database> | undefined} */
let connection;
/** That of the transaction under way, from before it has a connection. */
let hold = new AbortController();

/** @param {() => void} action */
const onRelease = (action) => hold.signal.addEventListener('abort', action);

function connect() {
  /** @type {Promise<Database>} */
  const opening = openDB('coil', 1, {
    upgrade: (database) => database.createObjectStore('rows', { keyPath: 'key' }).createIndex('places', 'places', { multiEntry: true }),
    blocking: disconnect,
  });
  // While it makes the database, WebKit lets no other page in until this one has heard of the end, or has closed it.
  onRelease(() => attempt(() => unwrap(opening).result.close()));
  return opening;
}

function disconnect() {
  connection?.then((database) => database.close(), () => {});
  connection = undefined;
}

/** Lets go of the database: a transaction that has not begun to commit fails. */
export function release() {
  hold.abort();
  disconnect();
}

/**
 * Reads `spans`, and writes what `decide` makes of their rows. If it rejects, nothing was written.
 * @param {{ spans: Span[], writes: boolean }} visit
 * @param {(rows: Row[]) => Write | undefined} decide
 */
export async function transact({ spans, writes }, decide) {
  const { signal } = (hold = new AbortController());
  try {
    const database = await (connection ??= connect());
    signal.throwIfAborted();
    const transaction = database.transaction('rows', writes ? 'readwrite' : 'readonly', { durability: 'strict' });
    transaction.done.catch(() => {});
    onRelease(() => attempt(() => transaction.abort()));
    const { store } = transaction;
    const found = await Promise.all(spans.map(({ prefix, byPlace, limit }) => (
      (byPlace ? store.index('places') : store).getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`), limit ?? undefined)
    )));
    const { rows = [], gone = [] } = decide(found.flat()) ?? {};
    // The transaction's own end tells of these, so none needs a promise.
    for (const row of rows) unwrap(store).put(row);
    for (const key of gone) unwrap(store).delete(key);
    await transaction.done;
  } catch (error) {
    // A browser may drop a connection at any time, so the next try opens another.
    release();
    throw error;
  }
}
