// Storage that never stops the game. Each value has a key of its own, so that tabs do not overwrite each other.

const RETRY_MS = 3000;

/** Hears `change` when a table in local storage starts or stops holding refused writes. */
export const refusals = Object.assign(new EventTarget(), { tables: new Set() });

/**
 * The tables in local storage that this page has opened, by name.
 * @type {Map<string, Table<any>>}
 */
export const tables = new Map();

/**
 * Within `allOrNothing`, each key that was written, with the text that it had.
 * @type {[string, string | null][] | undefined}
 */
let undo;

/**
 * @template Result
 * @param {() => Result} action May throw, as all use of blocked storage does.
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Values kept as JSON under `coil.v2.NAME.ID`. One that storage refuses waits in memory, and is tried again.
 * @template Value
 */
export class Table {
  #prefix;
  #options;
  #timer = 0;
  /**
   * The refused writes, each with the text that it was meant to replace.
   * @type {Map<string, { value: Value | null, over: string | null }>}
   */
  #waiting = new Map();

  /**
   * @param {string} name
   * @param {object} options
   * @param {(value: any) => boolean} options.isValue
   * @param {(id: string, value: Value) => void} [options.overtaken] Gets a refused value whose key another tab has since written.
   * @param {boolean} [options.ofTab] Whether the table belongs to this tab alone.
   */
  constructor(name, options) {
    this.#prefix = `coil.v2.${name}.`;
    this.#options = options;
    if (!options.ofTab) tables.set(name, this);
    addEventListener('storage', () => this.#flush());
  }

  get #storage() {
    return this.#options.ofTab ? sessionStorage : localStorage;
  }

  /** @param {string} id */
  #text(id) {
    return attempt(() => this.#storage.getItem(this.#prefix + id)) ?? null;
  }

  /**
   * @param {string | null} text
   * @returns {Value | undefined}
   */
  #parse(text) {
    const value = attempt(() => JSON.parse(text ?? 'null'));
    return this.accepts(value) ? value : undefined;
  }

  /** @param {unknown} value */
  accepts(value) {
    return !!attempt(() => this.#options.isValue(value));
  }

  /** @param {string} id */
  get(id) {
    const waiting = this.#waiting.get(id);
    return waiting ? waiting.value ?? undefined : this.#parse(this.#text(id));
  }

  /**
   * Whether the id has ever been set, if only to `null`.
   * @param {string} id
   */
  knows(id) {
    return this.#waiting.has(id) || this.#text(id) !== null;
  }

  /** @returns {[string, Value][]} */
  all() {
    const keys = attempt(() => Object.keys(this.#storage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    return [...new Set([...ids, ...this.#waiting.keys()])].flatMap((id) => {
      const value = this.get(id);
      return value === undefined ? [] : [[id, value]];
    });
  }

  /**
   * @param {string} id
   * @param {Value | null} value
   */
  set(id, value) {
    if (undo) return this.#write(id, value);
    this.#waiting.set(id, { over: this.#text(id), ...this.#waiting.get(id), value });
    return this.#flush();
  }

  /** @type {(id: string, value: Value | null) => void} */
  #write(id, value) {
    const [key, over] = [this.#prefix + id, this.#text(id)];
    const put = (/** @type {string} */ place, /** @type {string} */ text) => {
      undo?.push([place, this.#storage.getItem(place)]);
      this.#storage.setItem(place, text);
    };
    if (over && over !== 'null' && this.#parse(over) === undefined) put(`coil.unread.${key}`, over);
    put(key, JSON.stringify(value));
  }

  #flush() {
    for (const [id, { value, over }] of this.#waiting) {
      if (this.#text(id) !== over && this.#text(id) !== null) {
        this.#waiting.delete(id);
        if (value !== null) this.#options.overtaken?.(id, value);
        continue;
      }
      attempt(() => {
        this.#write(id, value);
        this.#waiting.delete(id);
      });
    }
    clearTimeout(this.#timer);
    if (this.#waiting.size > 0) this.#timer = setTimeout(() => this.#flush(), RETRY_MS);
    const refused = this.#waiting.size > 0 && !this.#options.ofTab;
    if (refused === refusals.tables.has(this)) return;
    refusals.tables[refused ? 'add' : 'delete'](this);
    refusals.dispatchEvent(new Event('change'));
  }
}

/**
 * Runs an action that writes to tables in local storage. If it throws, as a refused write now does, all are taken back.
 * @param {() => void} action
 */
export function allOrNothing(action) {
  const written = (undo = /** @type {[string, string | null][]} */ ([]));
  try {
    action();
  } catch (error) {
    // Backwards, storage passes only through states that it has already held.
    for (const [key, text] of written.reverse()) attempt(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
    throw error;
  } finally {
    undo = undefined;
  }
}

/** The name of every table in local storage, whichever page keeps it. */
export const tableNames = () => new Set([
  ...tables.keys(),
  ...(attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) => /^coil\.v2\.(\w+)\./.exec(key)?.[1] ?? []),
]);

/**
 * The tables that version 1 kept under a name. It went on to `NAME.spare` wherever it could not read a key.
 * @param {string} name
 * @returns {Record<string, any>[]}
 */
export function version1(name) {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.replaceAll('.spare', '') === `coil.v1.${name}`)) ?? [];
  return keys.sort().map((key) => attempt(() => JSON.parse(localStorage[key]))).filter((table) => table?.constructor === Object);
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
