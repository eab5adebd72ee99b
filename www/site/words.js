// The game page's words, and the language that was chosen for them.

import words from '../../target/web/words/page.json';
import { matchLanguage, speaker } from '../base/language.js';
import { setting } from './settings.js';

/** @typedef {keyof typeof words.en} Key */

export const language = () => matchLanguage(setting('language') ?? navigator.language);
export const say = speaker(words, language);

/**
 * For a name that comes from Rust or from storage, and may have no phrase.
 * @param {string} name
 */
export const sayName = (name, otherwise = name) => (Object.hasOwn(words.en, name) ? say(/** @type {Key} */ (name)) : otherwise);
