// A value as a browser's console shows it.

/**
 * It shows enough to fill `room` characters and skips the rest, so that a huge value costs no more than a small one.
 * @param {unknown} whole
 * @param {number} room
 */
export function inspect(whole, room) {
  /** @type {Set<unknown>} */
  const ancestors = new Set();

  /** @type {<Item>(items: Iterable<Item>, show: (item: Item) => string) => string} */
  function list(items, show) {
    const shown = [];
    for (const item of items) {
      if (--room < 0) return [...shown, '…'].join(', ');
      shown.push(show(item));
    }
    return shown.join(', ');
  }

  /** @type {(value: object) => string} */
  function contents(value) {
    const name = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
    if (Array.isArray(value)) return `[${list(value.keys(), (index) => (index in value ? walk(value[index]) : 'empty'))}]`;
    if (value instanceof Map) return `${name}(${value.size}) {${list(value, (entry) => entry.map(walk).join(' => '))}}`;
    if (value instanceof Set) return `${name}(${value.size}) {${list(value, walk)}}`;
    if (ArrayBuffer.isView(value) && 'length' in value) return `${name}(${value.length}) [${list(/** @type {Uint8Array} */ (value), walk)}]`;
    const fields = list(Object.entries(Object.getOwnPropertyDescriptors(value)), ([key, field]) => (
      `${/^[\p{L}\d_$]+$/u.test(key) ? key : walk(key)}: ${field.get ? '(…)' : walk(field.value)}`
    ));
    return `${name === 'Object' ? '' : `${name} `}{${fields}}`;
  }

  /** @type {(value: unknown) => string} */
  function walk(value) {
    if (typeof value === 'string') return `'${JSON.stringify(value.slice(0, room + 1)).slice(1, -1).replaceAll('\\"', '"')}'`;
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') return `ƒ ${value.name}()`;
    if (Object.is(value, -0)) return '-0';
    if (!value || typeof value !== 'object' || [Error, Date, RegExp].some((kind) => value instanceof kind)) return String(value);
    if (ancestors.has(value)) return '[Circular]';
    ancestors.add(value);
    const shown = contents(value);
    ancestors.delete(value);
    return shown;
  }

  try {
    return typeof whole === 'string' ? whole : walk(whole);
  } catch {
    return `[${typeof whole}]`;
  }
}
