// The menu's fields by name, with `language` and `muted`.

import { Store } from './store.js';

/** @type {Store<string>} */
export const settings = new Store('settings', (value) => typeof value === 'string');
