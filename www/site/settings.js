// The menu's fields by name, with `language` and `muted`. A page needs them before the wasm has come.

import { KINDS, outfitOf } from '../draw/wardrobe.js';
import { ANYWHERE, keepLocal, readAllLocal, readLocal } from './local.js';

const PREFIX = 'coil.v2.setting.';

const isText = (/** @type {unknown} */ value) => typeof value === 'string';
/**
 * Storage version 1's, which count until they are set again.
 * @type {Record<string, string> | undefined}
 */
const older = Object.values(readAllLocal(['localStorage'], 'coil.v1.settings')).find((table) => table?.constructor === Object && Object.values(table).every(isText));

/** @type {(name: string) => string | undefined} */
export const setting = (name) => [readLocal(PREFIX + name), older?.[name]].find(isText);

/** @type {(name: string, value: string) => void} */
export const remember = (name, value) => void keepLocal(PREFIX + name, value);

export const personalPace = () => setting('pace') ?? 'rising';

/** The names of the snake, the fruit and the floor that were chosen. */
export const ownLook = () => Object.values(outfitOf(KINDS.map((kind) => setting(kind) ?? ''))).map(({ name }) => name).join(' ');

export function allSettings() {
  const own = Object.entries(readAllLocal(ANYWHERE, PREFIX)).filter(([, value]) => isText(value));
  return { ...older, ...Object.fromEntries(own.map(([key, value]) => [key.slice(PREFIX.length), value])) };
}

/**
 * Hears when another tab may have changed one.
 * @param {() => void} listener
 */
export function onSettings(listener) {
  addEventListener('storage', ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && listener());
  addEventListener('pageshow', ({ persisted }) => persisted && listener());
}
