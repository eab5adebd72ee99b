// IndexedDB, as the profile sees it: one store of rows, found by their key or by their place in a list.

import { openDB, unwrap } from 'idb';

/** @import { Row, Span, Write } from '../generated/profile.d.ts' */

/** @typedef {import('idb').IDBPDatabase<{ rows: { key: string, value: Row, indexes: { places: string } } }>} Database */

/** @type {Promise<Database> | undefined} */
let connection;

/** @returns {Promise<Database>} */
const connect = () => openDB('coil', 1, {
  upgrade: (database) => database.createObjectStore('rows', { keyPath: 'key' }).createIndex('places', 'places', { multiEntry: true }),
  blocking: disconnect,
});

function disconnect() {
  connection?.then((database) => database.close(), () => {});
  connection = undefined;
}

/**
 * Reads `spans`, and writes what `decide` makes of their rows. If it rejects, nothing was written.
 * @param {{ spans: Span[], writes: boolean }} visit
 * @param {(rows: Row[]) => Write | undefined} decide
 */
export async function transact({ spans, writes }, decide) {
  let transaction;
  try {
    transaction = (await (connection ??= connect())).transaction('rows', writes ? 'readwrite' : 'readonly', { durability: 'strict' });
    transaction.done.catch(() => {});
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
    disconnect();
    transaction?.abort();
    throw error;
  }
}
