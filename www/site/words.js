// The words that the pages share, and the language that was chosen for them.

import words from '../../target/web/words/page.json';
import { matchLanguage, speaker } from '../base/language.js';
import { setting } from './settings.js';

/** @typedef {keyof typeof words.en} Key */

export const language = () => matchLanguage(setting('language') ?? navigator.language);
export const say = speaker(words, language);

/**
 * A page's own words, and the shared ones where it has none.
 * @template {string} Own
 * @param {{ en: Record<Own, string> } & Record<string, Record<string, string>>} section
 * @returns {import('../base/language.js').Speaker<Own | Key>}
 */
export const sayingAlso = (section) => (key, ...values) => (Object.hasOwn(section.en, key) ? speaker(section, language) : say)(/** @type {never} */ (key), ...values);

/**
 * For a name that comes from Rust or from storage, and may have no phrase.
 * @param {string} name
 */
export const sayName = (name, otherwise = name) => (Object.hasOwn(words.en, name) ? say(/** @type {Key} */ (name)) : otherwise);

/**
 * Gives a node a phrase, which follows a change of language.
 * @template {HTMLElement} Node
 * @param {Key} key
 * @param {Node} node
 */
export function saying(key, node) {
  node.dataset.say = key;
  return Object.assign(node, { textContent: say(key) });
}

/** @param {(string | false | null | undefined)[]} parts */
export const list = (...parts) => parts.filter(Boolean).join(' · ');
