// Local storage that never stops the game, and never overwrites what it cannot read.

/**
 * A table of entries, kept as JSON under `coil.v1.NAME`. Where that holds something unreadable,
 * it is left alone and `coil.v1.NAME.spare` is used.
 * @template Entry
 */
export class Store {
  #key;
  #isEntry;
  /**
   * The table, for as long as storage refuses it.
   * @type {Record<string, Entry> | undefined}
   */
  #unsaved;

  /**
   * @param {string} name
   * @param {(entry: any) => boolean} isEntry
   */
  constructor(name, isEntry) {
    this.#key = `coil.v1.${name}`;
    this.#isEntry = isEntry;
  }

  /** @param {string} text */
  #parse(text) {
    try {
      const table = JSON.parse(text);
      return table.constructor === Object && Object.values(table).every(this.#isEntry) ? table : undefined;
    } catch {
      return undefined;
    }
  }

  /** @returns {{ key: string, table: Record<string, Entry> }} */
  #find() {
    for (let key = this.#key; ; key += '.spare') {
      const table = this.#parse(localStorage.getItem(key) ?? '{}');
      if (table) return { key, table };
    }
  }

  /** @returns {Partial<Record<string, Entry>>} */
  read() {
    try {
      return this.#unsaved ?? this.#find().table;
    } catch {
      return {};
    }
  }

  /**
   * Reads afresh first, because another tab may have written since.
   * @param {(table: Record<string, Entry>) => Record<string, Entry>} edit
   */
  change(edit) {
    this.#unsaved = edit(/** @type {Record<string, Entry>} */ (this.read()));
    try {
      localStorage.setItem(this.#find().key, JSON.stringify(this.#unsaved));
      this.#unsaved = undefined;
    } catch {
      // Blocked or full: the table lives on in memory.
    }
  }
}
