// One's own levels. Each has a storage key of its own.

import { canOpenDesign, isLoaded } from '../base/core.js';
import { Table, newId } from '../site/store.js';

/** @import { Design } from '../generated/editor.d.ts' */
/** @typedef {{ design: Design, time: number }} Kept */

/** @type {Table<Kept>} */
export const levels = new Table('level', {
  isValue: ({ design }) => (isLoaded() ? canOpenDesign(design) : typeof design.drawing === 'string'),
  overtaken: (_, level) => levels.set(newId(), level),
});

/** @type {(one: Design, other: Record<string, string>) => boolean} */
export const isSame = (one, other) => Object.entries(one).every(([field, value]) => other[field] === value);
