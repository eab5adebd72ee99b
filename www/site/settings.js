// The menu's fields by name, with `language` and `muted`.

import { Table, version1 } from './store.js';

const isValue = (/** @type {unknown} */ value) => typeof value === 'string';
/** @type {Table<string>} */
const settings = new Table('setting', { isValue });
/** These count until they are set again. */
const older = version1('settings').find((table) => Object.values(table).every(isValue));

/** @type {(name: string) => string | undefined} */
export const setting = (name) => settings.get(name) ?? older?.[name];

/** @type {(name: string, value: string) => void} */
export const remember = (name, value) => settings.set(name, value);

export const allSettings = () => ({ ...older, ...Object.fromEntries(settings.all()) });
