// The file that holds all that is stored. Its format is in docs/records.md.

const FORMAT = 'coil-records';
const VERSION = 1;
/** Some 400,000 games. */
export const LARGEST_MB = 256;

/** @typedef {Record<string, Record<string, any>>} Tables Values by table and id. */

/** Why a file changes nothing. `reason` is the key of the phrase that says so. */
export class Refusal extends Error {
  /** @param {'foreign' | 'damaged' | 'newer'} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @param {unknown} value */
const isObject = (value) => value instanceof Object && !Array.isArray(value);

/**
 * FNV-1a over the JSON with its keys sorted, so that a tool may lay the file out afresh.
 * @param {Tables} tables
 */
function checksumOf(tables) {
  const text = JSON.stringify(tables, (_, value) => (
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
  ));
  const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** @param {Tables} tables */
export const writeArchive = (tables) => `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(tables), tables })}\n`;

/**
 * Throws a `Refusal` for any text but a whole archive.
 * @param {string} text
 * @returns {Tables}
 */
export function readArchive(text) {
  try {
    const { format, version, checksum, tables } = JSON.parse(text);
    if (format === FORMAT && version > VERSION) throw new Refusal('newer');
    if (format === FORMAT && version === VERSION && checksum === checksumOf(tables) && Object.values(tables).every(isObject)) return tables;
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal(text.includes(FORMAT) ? 'damaged' : 'foreign');
}
